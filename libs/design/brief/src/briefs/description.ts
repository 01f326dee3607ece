import type { Catalog, Requirements, Subject } from '#design/contracts';
import { plural } from '../english/lexicon.js';
import { headOf, LETTERING, splice, tokenize, type Span } from '../english/tokens.js';
import { LINKS, NUMBERS } from '../english/vocabulary.js';
import { readLettered } from '../request/read-request.js';
import type { Mark, Reading } from '../request/reading.js';

const REQUEST =
  /^(?:(?:hi|hello|hey|ok|okay|(?:no|great|nice|perfect)(?=[,!])|thanks|now|next|please|just|(?:can|could|would) you|i(?:'d| would) (?:like|love)|i (?:want|need)|let's|to)\b[ ,!]{0,3}){0,5}(?:(?:draw|make|create|generate|design|paint|render|give|show|put|add|do)(?: me| us| it)? (?!of\b))?/i;
const DANGLING = /(?:\b(?:in|on|with|and|but|of|for|an?|the|please|thanks)\b ?){1,4}(?=[,.;]|$)/g;

function tidy(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,.;])/g, '')
    .replace(DANGLING, '')
    .replace(/\b(?:in|with|and) (?=(?:in|on|with|that|and) )/g, '')
    .replace(/\bdesign design\b/gi, 'design')
    .replace(/ ?([,.;])(?: ?[,.;]){0,20}/g, '$1')
    .replace(/^[ ,.;:]{0,9}(?:(?:an? )?(?:with|of|featuring|showing|and) )?/i, '')
    .replace(/[ ,.;?!]{1,9}$/, '');
}

/** The words of a message that describe the picture: all but the asking, the product and what is unwanted. */
export function wordingOf({ text, marks, wording }: Reading): string {
  if (wording !== undefined) return tidy(wording);
  const cuts = marks.flatMap((mark) => {
    if (mark.kind === 'product') return [{ ...mark, put: 'design' }];
    return mark.kind === 'exclusion' || mark.kind === 'filler' ? [mark] : [];
  });
  return tidy(splice(text, cuts).trim().replace(REQUEST, ''));
}

const NUMBER_WORDS = [...NUMBERS.keys()].slice(0, 20);

/** "Two sleepy red foxes". */
export function phraseFor({ name, count, color, attributes = [] }: Subject): string {
  const [noun = name, ...rest] = name.split(' of ');
  const words = [
    ...attributes,
    ...(color ? [color] : []),
    [count > 1 ? plural(noun) : noun, ...rest].join(' of '),
  ].join(' ');
  if (count > 1) return `${NUMBER_WORDS[count - 1] ?? count} ${words}`;
  if (plural(name) === name && name.endsWith('s')) return words;
  return `${/^(?!uni|u[fk]|eu)[aeiou]/.test(words) ? 'an' : 'a'} ${words}`;
}

const MARKED_FIELDS: Partial<Record<Mark['kind'], keyof Requirements>> = {
  style: 'style',
  palette: 'colors',
  background: 'background',
  character: 'character',
  mood: 'mood',
  subject_color: 'subjects',
  text_color: 'text_color',
};

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export interface Revision {
  before: Requirements;
  after: Requirements;
  /** The new names of subjects that were swapped for others. */
  renamed?: ReadonlyMap<string, string>;
}

/** Rewords a description so that it no longer says what has since been changed. */
export function reword(description: string[], revision: Revision, catalog: Catalog): string[] {
  return description.map((clause) => rewordClause(clause, revision, catalog)).filter(Boolean);
}

function rewordClause(clause: string, { before, after, renamed }: Revision, catalog: Catalog): string {
  const { text, marks, mentions } = readLettered({ text: clause, lettering: [] }, catalog);
  const cuts: (Span & { put?: string })[] = marks.flatMap((mark) => {
    const field = MARKED_FIELDS[mark.kind];
    if (!field || same(before[field], after[field])) return [];
    return [{ ...mark, put: text.startsWith(' of ', mark.end) ? 'picture' : '' }];
  });

  for (const { subject, phrase, colors } of mentions) {
    const namesakes = (all: Subject[], name: string) => all.filter((it) => it.name === name);
    const earlier = namesakes(before.subjects, subject.name);
    const old = earlier.find(({ color }) => color === subject.color) ?? earlier[0];
    const later = namesakes(after.subjects, renamed?.get(subject.name) ?? subject.name);
    const unplaced = (it: Subject) => ({ ...it, position: undefined });
    if (!old || later.some((it) => same(unplaced(it), unplaced(old)))) {
      if (!same(before.colors, after.colors)) cuts.push(...colors.slice(1));
      continue;
    }
    const current = later.length < earlier.length ? undefined : (later[earlier.indexOf(old)] ?? later[0]);
    // What joined it to the sentence goes with it: "under", or a verb such as "holding".
    const verb = phrase.lead.findLastIndex(({ word }) => /^[,.;]$/.test(word) || !LINKS.has(word));
    const link = verb === phrase.lead.length - 1 ? verb : verb + 1;
    if (current) cuts.push({ start: phrase.start, end: phrase.end, put: phraseFor(current) });
    else cuts.push({ start: (phrase.lead[link] ?? phrase).start, end: phrase.end });
  }

  // Later mentions ("the fox is asleep") and things that were never read as subjects go too.
  const kept = new Set(after.subjects.map(({ name }) => headOf(name)));
  const gone = [
    ...before.subjects.map(({ name }) => name),
    ...after.exclusions.filter((it) => !before.exclusions.includes(it)),
  ];
  const successors = new Map(
    gone.filter((name) => !kept.has(headOf(name))).map((name) => [headOf(name), renamed?.get(name) ?? '']),
  );
  if (successors.size > 0) {
    for (const token of tokenize(text, catalog)) {
      const put = successors.get(headOf(token.word));
      if (put !== undefined) cuts.push({ start: token.start, end: token.end, put });
    }
  }
  return cuts.length > 0 ? tidy(splice(text, cuts)) : clause;
}

const SPOKEN =
  '(?:text|words?|lettering|letters|slogan|caption|title|tagline|phrase|quote|saying|message|name)';
const LETTERED = new RegExp(
  String.raw`(?:\b(?:(?:that|which|it) )?(?:(?:should|must|to) )?(?:says?|reads?|writes)\b:? ?` +
    String.raw`|\b(?:(?:with|and|of) )?(?:the |an? )?(?:${SPOKEN}(?: (?:that )?(?:says|saying|reads|reading))?|reading|called|titled|captioned):? ?` +
    String.raw`|\bwith )?${LETTERING}(?: (?:is |are )?(?:written|printed|painted|spelled)(?: on it\b)?| on it\b| text\b)?`,
  'gi',
);

const PROMISED_LETTERING =
  /\b(?:with|and) (?:an?|some|my|our) (?:slogan|text|caption|tagline|quote|name|motto|title)\b/gi;

/** A description with its lettering quoted in place, or with none when `lettering` is empty. */
export function spellOut(description: string[], lettering: string[]): string {
  // With its product cut, "a mug that says" has lost its beginning.
  const parts = description
    .join(', ')
    .replace(/^(?=(?:that|which|saying|says) )/i, lettering.length > 0 ? 'a design ' : '')
    .split(LETTERING);
  const quoted = lettering.map((piece) => `"${piece}"`);
  if (parts.length === lettering.length + 1)
    return parts.map((part, at) => part + (quoted[at] ?? '')).join('');
  const plain = tidy(parts.join(LETTERING).replace(LETTERED, ' ').replace(PROMISED_LETTERING, ' '));
  return [plain, quoted.length > 0 ? `with the text ${quoted.join(' and ')}` : ''].filter(Boolean).join(', ');
}
