import type { Catalog, Subject } from '#contracts';
import { wordingOf } from '../briefs/description.js';
import { stated } from '../briefs/merge.js';
import { headOf, LETTERING, tokenize } from '../language/tokens.js';
import { NUMBERS } from '../language/vocabulary.js';
import { readLettered } from '../request/read-request.js';
import { unique, type Reading } from '../request/reading.js';
import { liftComparatives } from './comparatives.js';
import type { Draft } from './draft.js';

export interface Clause {
  text: string;
  /** The pieces of lettering that stood in this clause. */
  lettering: string[];
  /** What "no, blue" corrects: the focus of the edit before. */
  corrects?: string | undefined;
}

const TEXT = /\b(?:text|words?|wording|lettering|letters|slogan|caption|title|tagline|writing|font|quote)\b/i;
const BACKGROUND = /\b(?:background|backdrop|bg)\b/i;
const WHOLE =
  /^(?:it|this|that|them|everything|(?:the |this )?(?:whole )?(?:design|picture|image|thing|style|product|colou?rs?|palette|colou?r scheme|size|shape|mood|format|ratio|aspect ratio|subject|animal))?$/i;

const SWAPS: RegExp[] = [
  /^(?:replace|swap|switch|substitute|trade|exchange)(?: out)? (?<from>.{1,80}?)(?: out)? (?:with|for|by|to) (?<to>.+)$/i,
  /^(?:change|turn|convert|switch|set|transform|update|recolou?r)(?: (?<from>.{1,80}?))?? (?:to|into) (?<to>.+)$/i,
  /^(?:instead of|rather than|not) (?<from>.{1,80}?)(?:,| but| (?=use|make|draw|do|put)) ?(?:(?:use|make it|draw|do|put) )?(?<to>.+)$/i,
  /^(?:(?:use|make it|draw|do|put|try) )?(?<to>.{1,200}?),? (?:instead of|rather than|in place of|not(?! too| so| as)) (?<from>.+)$/i,
];
const REMOVAL =
  /^(?:remove|delete|drop|lose|ditch|erase|cut|hide|get rid of|take (?:out|off|away)|leave (?:out|off)|no more|no|(?:(?:make|do|try) it |the same |same )?(?:without|with no)|(?:i )?(?:don'?t|do not) (?:want|need|like|include)|less|fewer|too much|too many) (?<what>.+)$|^take (?<taken>.{1,80}) (?:out|off|away)$/i;
const ADDITION =
  /^(?:add(?: in)?|include|insert|put|place|throw in|give|with|plus|(?:it )?needs|more|another|one more|also)\b ?(?:(?:it|him|her|them) )?(?<what>.*)$/i;
const TARGETED = /^(?:(?:make|turn|paint|colou?r|have|get) )?(?<target>(?:the|its|his|her|their) .+)$/i;

/** Applies one clause of an edit. */
export class ClauseEditor {
  constructor(
    private readonly draft: Draft,
    private readonly clause: Clause,
    private readonly catalog: Catalog,
  ) {}

  /** False when the clause was not understood as a change. */
  apply(): boolean {
    const { text } = this.clause;
    if (text.includes(LETTERING)) return this.letter();
    const swap = SWAPS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
    if (swap?.to && !/\b(?:left|right|top|bottom)\b/i.test(swap.to) && this.swap(swap.from ?? '', swap.to))
      return true;

    const { rest, steps } = liftComparatives(text);
    if (steps.length > 0) {
      const part = TEXT.test(rest) || BACKGROUND.test(rest) ? undefined : this.subjectIn(rest);
      const isColorShade =
        steps[0]?.[0] === 'brightness' && this.shade(rest, steps[0][1] > 0 ? 'light' : 'dark', part);
      if (isColorShade) return true;
      // Scale and saturation belong to the whole design, so a wish about one part can only be passed on.
      if (TEXT.test(rest) || (part && part !== this.draft.main)) return this.note(text);
      for (const [field, step] of steps) this.draft.adjust(field, step);
      if (!part) this.setQualities(this.read(rest));
      return true;
    }
    const removal = REMOVAL.exec(text)?.groups;
    if (removal) return this.remove(removal.what ?? removal.taken ?? '');
    const addition = ADDITION.exec(text)?.groups?.what;
    if (addition !== undefined && this.add(addition)) return true;
    const target = TARGETED.exec(text)?.groups?.target;
    return (target !== undefined && this.changePart(target)) || this.changeWhole(text);
  }

  private read(text: string): Reading {
    return readLettered({ text, lettering: [] }, this.catalog);
  }

  private colorsIn(text: string): string[] {
    const plain = text.replace(
      /\b(blu)er\b|\b(red)der\b|\b(green|pink|yellow)er\b/gi,
      (_, blue?: string, red?: string, other?: string) => (blue ? 'blue' : (red ?? other ?? '')),
    );
    return tokenize(plain, this.catalog).flatMap(({ term }) => (term?.kind === 'color' ? [term.id] : []));
  }

  private subjectIn(text: string): Subject | undefined {
    const tokens = tokenize(text.slice(0, 200), this.catalog);
    for (const [at, { word }] of tokens.entries()) {
      const before = tokens[at - 1]?.term;
      const found = this.draft.find({
        name: word.replace(/'s$/, ''),
        color: before?.kind === 'color' ? before.id : null,
      });
      if (found) return found;
    }
    return undefined;
  }

  private note(text: string): true {
    this.draft.notes.push(text.replace(/^(?:make|have|let) (?:it |this )?/i, ''));
    return true;
  }

  private letter(): boolean {
    const { text, lettering } = this.clause;
    const { requirements } = this.draft;
    const [first = '', second] = lettering;
    const isIn = requirements.text_content.some((piece) => piece.includes(first));
    const rewrite = (to: string) =>
      requirements.text_content.map((piece) => piece.split(first).join(to).trim()).filter(Boolean);
    this.draft.focus = 'text';

    if (REMOVAL.test(text)) requirements.text_content = isIn ? rewrite('') : [];
    else if (second !== undefined && /\uFFFC,? (?:instead of|not|rather than) \uFFFC/.test(text))
      requirements.text_content = requirements.text_content.map((piece) => piece.split(second).join(first));
    else if (second !== undefined && /\uFFFC (?:to|with|for|into|should be) \uFFFC/.test(text))
      requirements.text_content = isIn ? rewrite(second) : [second];
    else if (/^(?:add|also|include|put)\b/i.test(text) && !/\binstead\b/i.test(text))
      requirements.text_content = unique([...requirements.text_content, ...lettering]).slice(-12);
    else if (!(isIn && /^make \uFFFC/i.test(text))) requirements.text_content = lettering;
    requirements.exclusions = requirements.exclusions.filter((name) => !TEXT.test(name));

    const reading = this.read(text);
    const [color] = this.colorsIn(text);
    if (color && !BACKGROUND.test(text)) requirements.text_color = color;
    this.setQualities({ ...reading, requirements: { ...reading.requirements, colors: [] } });
    if (ADDITION.test(text))
      this.draft.add(reading.requirements.subjects.filter(({ name }) => !/^(?:line|space)$/.test(name)));
    this.draft.focus = 'text';
    return true;
  }

  private swap(from: string, to: string): boolean {
    const { draft } = this;
    if (WHOLE.test(from.trim())) return this.changeWhole(`make it ${to}`);
    if (TEXT.test(from) || BACKGROUND.test(from)) return this.changePart(`${from} ${to}`);
    const [old, [oldColor], [newColor]] = [this.subjectIn(from), this.colorsIn(from), this.colorsIn(to)];
    const reading = this.read(old ? `a picture of ${to}` : to);
    const [replacement, ...more] = reading.requirements.subjects;
    if (old && replacement) {
      draft.replace(old, replacement);
      if (more.length > 0) draft.add(reading.requirements.subjects);
    } else if (old && newColor) this.recolor(old, newColor);
    else if (
      oldColor &&
      newColor &&
      !replacement &&
      JSON.stringify(draft.requirements).includes(`${oldColor}"`)
    )
      draft.swapColor(oldColor, newColor);
    else return this.changeWhole(`make it ${to}`);
    return true;
  }

  private recolor(subject: Subject, color: string): void {
    subject.color = color;
    this.draft.focus = subject.name;
  }

  /** "A darker blue" and "make the hat darker" change one colour, not the whole picture. */
  private shade(rest: string, shade: 'light' | 'dark', part: Subject | undefined): boolean {
    const { requirements } = this.draft;
    const shaded = (color: string) => `${shade} ${color.replace(/^(?:light|dark) /, '')}`;
    const [named] = this.colorsIn(rest);
    const { background, text_color } = requirements;
    if (BACKGROUND.test(rest)) {
      const base = named ?? (background === 'transparent' ? null : background);
      requirements.background = base ? shaded(base) : shade === 'dark' ? 'charcoal' : 'off-white';
    } else if (TEXT.test(rest)) requirements.text_color = shaded(named ?? text_color ?? 'gray');
    else if (part && (named ?? part.color)) this.recolor(part, shaded(named ?? part.color ?? ''));
    else if (named && JSON.stringify(requirements).includes(`${named}"`))
      this.draft.swapColor(named, shaded(named));
    else if (named) this.setColors([shaded(named)]);
    else return false;
    return true;
  }

  private remove(list: string): boolean {
    const { draft } = this;
    const { requirements } = draft;
    const isPartial = /^(?:less|fewer|too m)/i.test(this.clause.text);
    for (const item of list.split(/,| and | or /).slice(0, 12)) {
      const what = item.replace(/ (?:from|off|on|in) .*$/i, '').trim();
      const [subject, [color]] = [this.subjectIn(what), this.colorsIn(what)];
      const name = what
        .toLowerCase()
        .replace(/^(?:(?:all|of|the|that|those|any|an?|its|his|her) ){1,3}/, '')
        .slice(0, 80);
      if (TEXT.test(what)) Object.assign(requirements, { text_content: [], text_color: null });
      else if (BACKGROUND.test(what)) requirements.background = 'transparent';
      else if (subject && subject.count > 1 && (isPartial || /^(?:one|an?)\b/i.test(what))) subject.count--;
      else if (subject) {
        draft.remove(subject);
        if (!draft.find(subject)) draft.exclude(name.split(' ').length > 2 || color ? subject.name : name);
      } else if (color) {
        draft.swapColor(color, null);
        if (!isPartial) draft.exclude(color);
      } else if (WHOLE.test(what)) return false;
      else if (isPartial) {
        if (this.read(what).requirements.mood === requirements.mood) requirements.mood = null;
        draft.exclude(name);
      } else draft.exclude(name);
    }
    return true;
  }

  private add(what: string): boolean {
    const { draft } = this;
    const { text } = this.clause;
    const isOnProduct = /^(?:put|place)\b/i.test(text) && /^(?:this |that )?on(?:to)? /i.test(what);
    const reading = this.read(isOnProduct ? `it ${what}` : `a picture of ${what}`);
    const { subjects, colors, product_type } = reading.requirements;
    if (isOnProduct && product_type) return this.setQualities(reading);
    draft.implied.push(...this.read(`add ${what}`).implied);
    if (draft.implied.length > 0) return true;

    const counts = /^(?:add|more|another|one more)\b/i.test(text);
    const [first] = subjects;
    const known = first && draft.find(first);
    if (known && counts && (first.color ?? known.color) === known.color && !/^the\b/i.test(what))
      known.count = Math.min(99, known.count + first.count);
    const isPlaced =
      /^(?:put|place)\b/i.test(text) && !/^(?:an?|some|the|\d)/i.test(what) && draft.main && first;
    const fresh = subjects.some((subject) => !draft.find(subject));
    if (subjects.length > 0) draft.add(subjects);
    if (isPlaced && /^on /i.test(what) && draft.main)
      draft.main.position ??= {
        relation: 'on',
        of: draft.requirements.subjects.findIndex(({ name }) => name === first.name),
      };
    if (fresh && what.split(' ').length > 3) this.note(what);

    if (colors.length > 0)
      draft.setPalette(
        /^more\b/i.test(text)
          ? [...colors, ...draft.requirements.colors]
          : [...draft.requirements.colors, ...colors],
      );
    const hasQualities = this.setQualities({
      ...reading,
      requirements: { ...reading.requirements, colors: [], product_type: null },
    });
    return (
      subjects.length > 0 ||
      colors.length > 0 ||
      hasQualities ||
      (what.trim() !== '' && this.note(text.replace(/^add /i, '')))
    );
  }

  /** "The hat red", "the background should be black", "the fox a wolf". */
  private changePart(text: string): boolean {
    const { draft } = this;
    const color = this.colorsIn(text).at(-1);
    if (BACKGROUND.test(text)) {
      const background = /\b(?:transparent|clear|see-through)\b/i.test(text) ? 'transparent' : color;
      draft.focus = 'background';
      if (background) draft.requirements.background = background;
      return background !== undefined || this.note(text);
    }
    if (TEXT.test(text)) {
      const { requirements } = draft;
      draft.focus = 'text';
      if (/\b(?:upper ?case|caps|capitals)\b/i.test(text))
        requirements.text_content = requirements.text_content.map((it) => it.toUpperCase());
      else if (/\blower ?case\b/i.test(text))
        requirements.text_content = requirements.text_content.map((it) => it.toLowerCase());
      else if (color) requirements.text_color = color;
      else this.note(text);
      return true;
    }
    const subject = this.subjectIn(text);
    if (!subject) return false;
    const tokens = tokenize(text, this.catalog);
    const named = tokens.find(({ word }) => headOf(word.replace(/'s$/, '')) === headOf(subject.name));
    const rest = text
      .slice(named?.end)
      .replace(/^ ?(?:should|must|could|needs to|to)? ?(?:be|is|look)?\b/i, '')
      .trim();
    const [other] = this.read(`a picture of ${rest}`).requirements.subjects;
    const [newColor] = this.colorsIn(rest);
    if (other && /^(?:an?|into) /i.test(rest)) draft.replace(subject, other);
    else if (other && /^(?:wear|have|hold|ride)/i.test(rest))
      return this.add(rest.replace(/^\w+ /, '')) && this.note(text);
    else if (newColor && !other && !named?.word.endsWith("'s")) this.recolor(subject, newColor);
    else if (/^(?:more )?[a-z-]{2,30}$/i.test(rest))
      subject.attributes = unique([...(subject.attributes ?? []), rest.toLowerCase()]).slice(-4);
    else this.note(text);
    return true;
  }

  /** "Make it blue", "watercolour", "a mug", "make it a wolf". */
  private changeWhole(text: string): boolean {
    const { draft } = this;
    const isTold = /^(?:make|turn|do|try|use|have|let|it should|should)\b|\binstead$/i.test(text);
    const rest = text
      .replace(
        /^(?:(?:make|turn|do|try|use|have|go with|go for|switch to) (?:it |this |that |them )?(?:into )?|(?:it )?should be )/i,
        '',
      )
      .replace(/ instead$/i, '');
    if (/^(?:transparent|see-through)$/i.test(rest)) return this.changePart('background transparent');
    const count =
      NUMBERS.get(rest.toLowerCase().replace(/ of them$/, '')) ??
      Number(/^([1-9]\d?)(?: of them)?$/.exec(rest)?.[1]);
    if (count && draft.main) return Boolean((draft.main.count = count));
    if (/^(?:bluer|redder|greener|pinker|yellower)$/i.test(rest))
      return this.add(this.colorsIn(rest).join(' '));
    if (/^(?:warmer|cooler|colder)$/i.test(rest))
      return this.changeWhole(/^w/i.test(rest) ? 'warm colors' : 'cool colors');

    const reading = this.read(rest);
    const { subjects } = reading.requirements;
    const [first] = subjects;
    if (first && !draft.find(first)) {
      if (!isTold) return false;
      if (!/^(?:an?|two|three|four|five|\d+) /i.test(rest) && !/\binstead$/i.test(text)) {
        this.setQualities(reading);
        return this.note(rest);
      }
      if (draft.main) draft.replace(draft.main, first);
      draft.add(subjects);
    } else if (first) {
      const [colorAfter] = reading.requirements.colors;
      if (subjects.length === 1 && colorAfter && !/\bin\b/i.test(rest)) return this.changePart(rest);
      for (const [at, subject] of subjects.entries()) {
        const known = draft.find(subject);
        if (known) draft.replace(known, subject);
        if (known && reading.mentions[at]?.phrase.number) known.count = subject.count;
      }
      draft.add(subjects);
    }
    draft.implied.push(...reading.implied);
    const hasQualities = this.setQualities(reading);
    if (!first && hasQualities && wordingOf(reading).split(' ').length > 5) this.note(wordingOf(reading));
    return (
      first !== undefined ||
      hasQualities ||
      reading.implied.length > 0 ||
      (isTold && !WHOLE.test(rest) && this.note(rest))
    );
  }

  /** Takes over every field but the subjects and lettering. False when the text gave none. */
  private setQualities({ requirements, warnings }: Reading): boolean {
    const { subjects, colors, exclusions = [], ...others } = stated(requirements);
    Object.assign(this.draft.requirements, others);
    this.draft.warnings.push(...warnings);
    if (others.background) this.draft.focus = 'background';
    if (colors) this.setColors(colors);
    if (exclusions.length > 0) this.remove(exclusions.join(','));
    return colors !== undefined || exclusions.length + warnings.length + Object.keys(others).length > 0;
  }

  private setColors(colors: string[]): void {
    const { draft } = this;
    const { corrects } = this.clause;
    const [only = null] = colors.length === 1 ? colors : [];
    const corrected = corrects === undefined ? undefined : draft.find({ name: corrects });
    if (only && corrected) return this.recolor(corrected, only);
    if (only && (corrects === 'background' || corrects === 'text'))
      return void this.changePart(`${corrects} ${only}`);

    // A subject's own colour would hide the new palette.
    const { main } = draft;
    const onlyMain = only && main?.color && draft.requirements.colors.length === 0;
    if (main?.color && !colors.includes(main.color)) main.color = only;
    if (!onlyMain) draft.setPalette(colors);
  }
}
