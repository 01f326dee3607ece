import type { Catalog, Layer, LayerFields, Operation, OperationOf, Subject } from '#design/contracts';
import type { Clause } from './clauses.js';
import type { Knowledge } from './kinds.js';
import { linesOf, retyped, whole, type Line, type Passage } from './lines.js';
import type { DesignView } from './reply.js';
import { allText, findTarget, type Shown, type Target } from './targets.js';

/** Ends the reading of one clause. Its message is for the customer. */
export class Question extends Error {}

type Settings = Omit<OperationOf<'configure'>, 'op'>;

/** Gathers what a reply's clauses ask for, and puts it in an order in which none undoes another. */
export class EditPlan implements Shown {
  readonly layers: Layer[];
  readonly lines: Line[];
  readonly actions: string[];
  /** What the last clause was about, which is what "it" means in the next. */
  focus: Target | undefined;
  readonly wishes: string[] = [];
  readonly content: Operation[] = [];
  readonly colors: Settings = {};
  readonly layout: Settings = {};
  /** What laying the design out again would undo. */
  readonly finish: Operation[] = [];
  /** The main side's layers from the top down, once a clause has changed their order. */
  stack: Layer[] | undefined;
  /** The subjects as the wishes leave them, where that is known. */
  subjects: Subject[] | undefined;
  private readonly styles: Operation[] = [];
  private readonly rewrites: (Passage & { put: string })[] = [];

  constructor(
    readonly view: DesignView,
    readonly catalog: Catalog,
    /** All that the reply asks for. */
    private readonly clauses: Clause[],
    readonly known?: Knowledge,
  ) {
    this.actions = clauses.map(({ action }) => action);
    this.layers = view.document.sides.flatMap(({ layers }) => layers);
    this.lines = linesOf(view.document);
  }

  /** A picture from an image model can show things that are no layer. */
  get hasDrawnPicture(): boolean {
    return this.layers.some((layer) => layer.kind === 'picture' && layer.source === 'provider');
  }

  find(phrase: string): Target {
    const target = findTarget(phrase, this) ?? this.restNamed(phrase) ?? this.otherLine(phrase);
    if (!target) throw new Question(`I cannot find “${phrase}” in this design. Which part do you mean?`);
    return target;
  }

  /** After "the heart in red", "the rest" is the words and drawings that have not been restyled. */
  private restNamed(phrase: string): Target | undefined {
    if (!/^(?:the )?rest$|^everything else$/i.test(phrase) || this.styles.length === 0) return undefined;
    const isLeft = ({ id, kind }: Layer): boolean =>
      (kind === 'text' || kind === 'art') && !this.styles.some((it) => it.op === 'set' && it.layer === id);
    const layers = this.layers.filter(isLeft);
    const passages = this.lines.filter((line) => line.layers.every(isLeft)).map(whole);
    return layers.length > 0 ? { layers, passages } : undefined;
  }

  /** "The other line" is the one that the rest of the reply does not name. */
  private otherLine(phrase: string): Target | undefined {
    if (!/^the other (?:lines?|words|text)$/i.test(phrase)) return undefined;
    const phrases = this.clauses.flatMap(({ targets }) => targets).filter((it) => it !== phrase);
    const named = phrases.flatMap((it) => findTarget(it, this)?.passages ?? []);
    const rest = this.lines.filter((line) => !named.some((it) => it.line === line));
    if (named.length === 0 || rest.length === 0) return undefined;
    const isAmbiguous = rest.length > 1 && /line$/i.test(phrase);
    return { layers: rest.flatMap(({ layers }) => layers), passages: rest.map(whole), isAmbiguous };
  }

  /** What a clause is about. Undefined when that is the whole design. */
  targetOf({ targets, action }: Clause): Target | undefined {
    const found = targets.map((phrase) => this.find(phrase)).filter(({ all }) => all !== 'design');
    const [first] = found;
    // New words can show which line they are for, and "the dates" or "the small print" means them all.
    const unsure = targets.find(
      (phrase) => this.find(phrase).isAmbiguous && !/s$|small|little/i.test(phrase),
    );
    if (unsure !== undefined && action !== 'retype')
      throw new Question(`Which words do you mean by “${unsure}”?`);
    if (found.length > 1)
      this.focus = {
        layers: found.flatMap(({ layers }) => layers),
        passages: found.flatMap(({ passages }) => passages),
      };
    else if (first) this.focus = first;
    return first || targets.every((phrase) => /^(?:it|them)$/i.test(phrase)) ? this.focus : undefined;
  }

  /** The lettering that a clause is about: all of it, unless the clause says which. */
  textOf(clause: Clause): Target {
    const target = this.targetOf(clause);
    if (target && target.passages.length > 0) return target;
    if (target && clause.targets.length > 0)
      throw new Question('I can do that only to words. Which words do you mean?');
    const all = allText(this);
    if (!all) throw new Question('This design has no words yet. What should it say?');
    return all;
  }

  style(layers: Layer[], fields: LayerFields): void {
    for (const { id } of new Set(layers)) this.styles.push({ op: 'set', layer: id, ...fields });
  }

  /** Has a drawing show something else. */
  redraw({ id }: Layer, name: string): void {
    if (
      this.content.some(
        (it) => it.op === 'set' && it.layer === id && it.name !== undefined && it.name !== name,
      )
    )
      throw new Question('I changed the drawing once. What else should change in it?');
    this.content.push({ op: 'set', layer: id, name });
  }

  rewrite(passage: Passage, put: string): void {
    const isRepeated = this.rewrites.some(
      (it) => it.line === passage.line && it.start === passage.start && it.put === put,
    );
    if (isRepeated) return;
    const overlaps = this.rewrites.some(
      ({ line, start, end }) => line === passage.line && start < passage.end && passage.start < end,
    );
    if (overlaps) throw new Question('That changes the same words twice. What should they say in the end?');
    this.rewrites.push({ ...passage, put });
  }

  operations(): Operation[] {
    const configure = (settings: Settings): Operation[] =>
      Object.keys(settings).length > 0 ? [{ op: 'configure', ...settings }] : [];
    this.swapRemovedForAdded();
    // In "no bear, a fox instead", the swap is what takes the bear away.
    const redrawn = this.content.flatMap((it) => (it.op === 'set' && it.name !== undefined ? it.layer : []));
    const content = [
      ...this.lines.flatMap((line) => retyped(line, this.rewritten(line))),
      ...this.content.filter((it) => it.op !== 'remove' || !redrawn.includes(it.layer)),
    ];
    const removed = content.flatMap((it) => (it.op === 'remove' ? it.layer : []));
    const isThere = (it: Operation): boolean => it.op !== 'set' || !removed.includes(it.layer);
    return [
      ...content,
      ...configure(this.colors),
      ...this.styles,
      ...configure(this.layout),
      ...this.finish,
    ].filter(isThere);
  }

  /** A drawing that is added as another goes takes its place and its look. */
  private swapRemovedForAdded(): void {
    const gone = this.layers.find(
      ({ id, kind }) => kind === 'art' && this.content.some((it) => it.op === 'remove' && it.layer === id),
    );
    const at = this.finish.findIndex(
      (it) =>
        it.op === 'add' && it.kind === 'art' && !(it.position ?? it.side ?? it.box ?? it.color ?? it.scale),
    );
    const added = this.finish[at];
    if (
      !gone ||
      added?.op !== 'add' ||
      added.name === undefined ||
      this.content.some((it) => it.op === 'set' && it.layer === gone.id)
    )
      return;
    this.finish.splice(at, 1);
    this.content.push({ op: 'set', layer: gone.id, name: added.name });
  }

  private rewritten(line: Line): string {
    const own = this.rewrites.filter((it) => it.line === line).sort((a, b) => b.start - a.start);
    return own.reduce((text, { start, end, put }) => {
      const [before, after] = [text.slice(0, start), text.slice(end)];
      if (put !== '') return before + put + after;
      // What parted the removed words from the rest goes with them.
      if (!/[\p{L}\p{N}]/u.test(after) && /[\p{L}\p{N}]/u.test(text.slice(start, end)))
        return before.replace(/[\s,:|•&–—-]{1,4}$/, '') + (before ? after : '');
      return (
        before + (/(?:^|\s)$/.test(before) ? after.replace(/^(?:\.(?= ))?[\s,:|•&–—-]{1,4}/, '') : after)
      );
    }, line.text);
  }
}

/** Carries out one clause on the draft, or throws a {@link Question}. */
export type Edit = (clause: Clause, draft: EditPlan) => void;
