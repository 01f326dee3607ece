import type { Example } from '../example.js';
import { linesOf, parseReply, spansOf, textOf, type Stretch } from './markup.js';
import { chance, clipped, COLORS, mistype, pick, quoted, sentenceCase } from './noise.js';
import type { Spares } from './orders.js';
import { isPattern, type Patterns } from './patterns.js';

const SLOTS: Partial<Record<Stretch['mark'], string>> = { '{': 'target', '[': 'value', '<': 'other' };
const BEFORE = linesOf('parts/before-a-change.txt');
const AFTER = linesOf('parts/after-a-change.txt');
const INSTRUCTION =
  /^(?:make|put|add|change|remove|use|move|swap|replace|shrink|enlarge|curve|arch|flip|delete|drop|switch|turn|give|center|outline|get rid|take) /;
const FORBIDDING = ["don't ", "don't ", 'do not ', "please don't ", 'no need to '];
const BETWEEN = [
  ' and ',
  ' and ',
  ', ',
  ', and ',
  '. ',
  '. Also ',
  ', also ',
  '\n',
  ' + ',
  ', then ',
  '; ',
  ' ',
  ' but ',
  ' & ',
  '. Oh and ',
  ', plus ',
];
/** Actions that any layer can be the target of. */
const ANY_TARGET = /^(?:bigger|smaller|move|color|remove)/;
const TEXT_TARGET = /^(?:caps|font|curve|outline|shadow|spacing|tilt)/;

export function replyExample(reply: Stretch[], intent: string, isTagged: boolean): Example {
  const spans = {
    clause: spansOf(reply, ({ action }) => action && 'clause', { byClause: true }),
    action: spansOf(reply, ({ action }) => action?.split('/')[0], { plain: true }),
    way: spansOf(reply, ({ action }) => action?.split('/')[1], { plain: true }),
    slot: spansOf(reply, ({ mark }) => SLOTS[mark]),
  };
  return { text: textOf(reply), labels: { intent }, ...(isTagged && { spans }) };
}

export class ReplyVarier {
  /** Replies of one clause, which can be joined to any other. */
  private readonly simple: string[];

  constructor(
    edits: string[],
    private readonly spares: Spares,
    private readonly patterns: Patterns,
  ) {
    this.simple = edits
      .filter((line) => /^@(?!vague|back|choose|only)\S+ [^@]+$/.test(line))
      .flatMap((line) => Array<string>(isPattern(line) ? 6 : 1).fill(line));
  }

  edit(line: string): Stretch[] {
    if (chance(0.015)) return this.forbidden().slice(0, -1);
    const isSimple = this.simple.includes(line);
    const all = this.drawn(line);
    for (let clause = 100; isSimple && chance(clause === 100 ? 0.22 : 0.15); clause++)
      all.push(
        { mark: '', text: pick(BETWEEN) },
        ...this.drawn(pick(this.simple)).map((it) => ({ ...it, clause })),
      );
    const [first] = all;
    if (first?.action && INSTRUCTION.test(first.text) && chance(0.3))
      all.unshift({ ...first, text: this.patterns.fill('$can ') });
    else if (isSimple && chance(0.04)) all.unshift(...this.forbidden());
    return this.framed(all);
  }

  /** With what people say before and after a request. */
  framed(reply: Stretch[]): Stretch[] {
    const all = [...reply];
    if (chance(0.24)) all.unshift({ mark: '', text: `${this.patterns.fill(pick(BEFORE))} ` });
    if (chance(0.26)) all.push({ mark: '', text: this.patterns.fill(pick(AFTER)) });
    return all;
  }

  private drawn(line: string): Stretch[] {
    const stretches = parseReply(this.patterns.fill(line));
    return isPattern(line)
      ? stretches
      : stretches.map((it) => (chance(0.4) ? { ...it, text: this.swap(it) } : it));
  }

  /** Any instruction becomes one to change nothing, with "don't" before it. */
  private forbidden(): Stretch[] {
    const instruction = this.drawn(pick(this.simple));
    if (!INSTRUCTION.test(instruction[0]?.text ?? '')) return this.forbidden();
    const stretches: Stretch[] = [{ mark: '', text: pick(FORBIDDING) }, ...instruction];
    return [
      ...stretches.map((it): Stretch => ({
        text: it.text,
        mark: it.mark === '{' ? '{' : '',
        action: 'keep',
        clause: -1,
      })),
      { mark: '', text: pick([', ', ', just ', '. ', ' but ']) },
    ];
  }

  private swap(stretch: Stretch): string {
    const { text, mark, action = '' } = stretch;
    const thing = (): string => this.spares.noun();
    const line = (): string => this.spares.like({ text, mark: '[' });
    if (mark === '' || /^(?:it|he|her|its|that)$/.test(text)) return text;
    if (COLORS.includes(text)) return this.patterns.fill('$color');
    if (mark === '[' && /^(?:addart|swap)/.test(action))
      return this.spares.of(pick(['a thing', 'a thing', 'thing']));
    if (mark === '[' && /^(?:addtext|retype)/.test(action)) return chance(0.3) ? quoted(line()) : line();
    if (mark !== '{' && action === 'respell') return chance(0.3) ? mistype(line(), 1) : line();
    if (mark === '{' && /^(?:swap|flip|wish)/.test(action)) return `the ${thing()}`;
    if (mark !== '{' && !(mark === '<' && /^(?:move|add)/.test(action) && !/back|sleeve/.test(text)))
      return text;
    if (TEXT_TARGET.test(action) || (ANY_TARGET.test(action) && chance(0.6)))
      return this.patterns.fill('$text');
    return ANY_TARGET.test(action) ? `${pick(['the ', 'the ', 'the ', ''])}${thing()}` : text;
  }
}

export function retypeReply(reply: Stretch[]): Stretch[] {
  const typos = pick([0, 0, 0, 0, 0, 0.2]);
  const wholeCase = chance(0.15) ? 'lower' : chance(0.03) ? 'upper' : chance(0.35) ? 'sentence' : 'typed';
  const isClipped = chance(0.1);
  const dropsApostrophes = chance(0.25);
  return reply.map((stretch, at) => {
    let text = stretch.mark === '' ? mistype(stretch.text, typos) : stretch.text;
    if (isClipped && (stretch.mark === '' || stretch.mark === '{')) text = clipped(text);
    if (dropsApostrophes && stretch.mark === '') text = text.replaceAll("'", '');
    if (wholeCase === 'lower') text = text.toLowerCase();
    if (wholeCase === 'upper') text = text.toUpperCase();
    return { ...stretch, text: wholeCase === 'sentence' && at === 0 ? sentenceCase(text) : text };
  });
}

/** A decision, as it is said with more or less ceremony. */
export function varyDecision(text: string, intent: string, another: () => string): Stretch[] {
  let said = text;
  if (intent !== 'unclear' && intent !== 'new_request' && intent !== 'change') {
    if (chance(0.15)) said += pick([', ', '. ', '! ', ' ']) + another();
    else if (chance(0.12)) said += pick([', thanks', '. Thank you!', ' thx', ' 🙂']);
    if (chance(0.3)) said += pick(['.', '!', '!!']);
  }
  return retypeReply([{ mark: '', text: said }]);
}
