import { isAccessory, type AskableField, type Requirements, type Subject } from '#design/contracts';
import type { Warning } from '#engine/contracts';
import { boundSubjects } from '../briefs/merge.js';
import { headOf } from '../language/tokens.js';
import { LIMITS, PICTURES, unique } from '../request/reading.js';
import { isWearable } from '../request/subjects.js';

const isShadeOf = (color: string | null, base: string): boolean => ` ${color ?? ''}`.endsWith(` ${base}`);

/** A design while an edit is being applied to it. */
export class Draft {
  readonly requirements: Requirements;
  readonly renamed = new Map<string, string>();
  /** Wording to add to the description. */
  readonly notes: string[] = [];
  readonly implied: AskableField[] = [];
  /** Fields to ask for even though they have a value: "change the style". */
  readonly reopened: AskableField[] = [];
  readonly warnings: Warning[] = [];
  focus: string | undefined;
  variation = false;
  /** Set when a wish fits no field, so that only the description carries it. */
  passesOn = false;

  constructor(requirements: Requirements) {
    this.requirements = structuredClone(requirements);
  }

  get main(): Subject | undefined {
    return this.requirements.subjects.find((subject) => !isAccessory(subject));
  }

  /** The subject that "the bear" or "the red one" refers to. */
  find({ name, color }: Pick<Subject, 'name'> & Partial<Subject>): Subject | undefined {
    const { subjects } = this.requirements;
    const head = headOf(name);
    const alike = subjects.filter((it) => headOf(it.name) === head || it.name.startsWith(`${name} `));
    return (
      alike.find((it) => color && it.color === color) ?? alike.find((it) => it.name === name) ?? alike[0]
    );
  }

  add(added: Subject[]): void {
    const { requirements } = this;
    const wearer = this.main && requirements.subjects.indexOf(this.main);
    const places = added.map((subject) => {
      const known = this.find(subject);
      const isSame = known && (subject.color === null || subject.color === known.color);
      const placed = isSame
        ? known
        : {
            name: subject.name,
            count: subject.count,
            color: subject.color,
            ...(subject.attributes && { attributes: subject.attributes }),
          };
      if (!isSame) requirements.subjects.push(placed);
      if (!isSame && wearer !== undefined && isWearable(subject.name))
        placed.position = { relation: 'worn_by', of: wearer };
      return placed;
    });
    for (const [at, { position }] of added.entries()) {
      const [subject, other] = [places[at], position && places[position.of]];
      if (!position || !subject || !other || subject === other) continue;
      // A hat "on" the owl is worn by it.
      const relation = position.relation === 'on' && isWearable(subject.name) ? 'worn_by' : position.relation;
      subject.position = { relation, of: requirements.subjects.indexOf(other) };
    }
    const heads = new Set(added.flatMap(({ name }) => [headOf(name), headOf(PICTURES)]));
    requirements.exclusions = requirements.exclusions.filter((name) => !heads.has(headOf(name)));
    if (requirements.subjects.length > LIMITS.subjects)
      this.warnings.push({
        code: 'too_many_subjects',
        detail: `A design holds at most ${LIMITS.subjects} subjects. Remove one to add another.`,
      });
    requirements.subjects = boundSubjects(requirements.subjects);
    this.focus = added[0]?.name;
  }

  remove(subject: Subject): void {
    const gone = this.requirements.subjects.indexOf(subject);
    this.requirements.subjects = this.requirements.subjects.filter((it) => it !== subject);
    for (const other of this.requirements.subjects) {
      if (other.position?.of === gone) delete other.position;
      else if (other.position && other.position.of > gone) other.position.of--;
    }
  }

  /** The newcomer takes the old subject's place, and its colour and number unless it brings its own. */
  replace(subject: Subject, by: Subject): void {
    const isSame = headOf(subject.name) === headOf(by.name);
    if (by.name !== subject.name && by.name !== headOf(subject.name)) {
      this.renamed.set(subject.name, by.name);
      subject.name = by.name;
    }
    if (by.count > 1 || !isSame) subject.count = by.count;
    subject.color = by.color ?? subject.color;
    if (by.attributes) subject.attributes = by.attributes;
    this.requirements.exclusions = this.requirements.exclusions.filter(
      (name) => headOf(name) !== headOf(by.name),
    );
    this.focus = subject.name;
  }

  exclude(name: string): void {
    this.requirements.exclusions = unique([...this.requirements.exclusions, name]).slice(-LIMITS.exclusions);
  }

  setPalette(colors: string[]): void {
    this.requirements.colors = unique(colors).slice(0, LIMITS.colors);
    this.requirements.exclusions = this.requirements.exclusions.filter((name) => !colors.includes(name));
  }

  recolor(target: Subject | 'background' | 'text', color: string): void {
    if (typeof target === 'object') target.color = color;
    else this.requirements[target === 'text' ? 'text_color' : target] = color;
    this.focus = typeof target === 'object' ? target.name : target;
  }

  uses(color: string): boolean {
    const { colors, subjects, background, text_color } = this.requirements;
    return [...colors, ...subjects.map((it) => it.color), background, text_color].some((it) =>
      isShadeOf(it, color),
    );
  }

  /** Swaps a colour, and its shades, wherever it appears. With null, takes it out. */
  swapColor(from: string, to: string | null): void {
    const { requirements } = this;
    const swap = (color: string | null) => (isShadeOf(color, from) ? to : color);
    requirements.colors = unique(requirements.colors.flatMap((color) => swap(color) ?? []));
    for (const subject of requirements.subjects) subject.color = swap(subject.color);
    requirements.background = swap(requirements.background);
    requirements.text_color = swap(requirements.text_color);
  }

  adjust(field: keyof Requirements['adjustments'], step: number): void {
    const { adjustments } = this.requirements;
    adjustments[field] = this.stepped(field, adjustments[field], step);
  }

  resizeLettering(step: number): void {
    this.requirements.text_size = this.stepped("lettering's size", this.requirements.text_size ?? 0, step);
  }

  private stepped(name: string, from: number, step: number): number {
    const moved = Math.max(-2, Math.min(2, from + step));
    if (moved === from)
      this.warnings.push({
        code: 'adjustment_at_limit',
        detail: `The ${name} is already as ${step > 0 ? 'high' : 'low'} as it goes.`,
      });
    return moved;
  }
}
