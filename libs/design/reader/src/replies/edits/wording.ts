import type { Clause } from '../clauses.js';
import { Question, type EditPlan, type Edit } from '../edit-plan.js';
import { textOf, whole, type Line, type Passage } from '../lines.js';
import { factsLike, FACTS, matching, ordinalOf, passagesLike, passagesSaying } from '../passages.js';
import { findTarget } from '../targets.js';
import { addText, wordsOf } from './new-words.js';

/** One passage, or the same one on several sides. */
function single(passages: Passage[], value: string): Passage[] {
  if (new Set(passages.map(({ line, start }) => `${start} ${line.text}`)).size === 1) return passages;
  const choices = [...new Set(passages.map(textOf))].slice(0, 4).map((text) => `“${text}”`);
  const list = new Intl.ListFormat('en', { type: 'disjunction' }).format(choices);
  throw new Question(
    choices.length > 1 ? `Should “${value}” replace ${list}?` : `Which words should “${value}” replace?`,
  );
}

/** A correction that is typed in a hurry keeps the capitals of the words that it corrects. */
function inCaseOf(old: string, value: string): string {
  if (value !== value.toLowerCase() || old.toLowerCase() === value) return value;
  if (/^\p{Lu}{2}\P{Ll}*$/u.test(old)) return value.toUpperCase();
  const olds = old.split(' ');
  const hasCapitals = /\p{Lu}/u.test(old) && !/(?:^|\s)\p{Ll}/u.test(old);
  return value.replace(
    /\S+/g,
    (word) =>
      olds.find((it) => it.toLowerCase() === word) ??
      (hasCapitals ? word.replace(/^\p{Ll}/u, (it) => it.toUpperCase()) : word),
  );
}

const linesIn = (passages: Passage[]): Line[] => [...new Set(passages.map(({ line }) => line))];

/** "Maple Avenue, not Street" repeats a word that stands beside the old one, and must not print it twice. */
function withRepeated(passage: Passage, value: string): Passage {
  const { line, start, end } = passage;
  const words = value.toLowerCase().split(' ');
  const [before, after] = [line.text.slice(0, start).toLowerCase(), line.text.slice(end).toLowerCase()];
  const cuts = words.slice(1).map((_, at) => at + 1);
  const head = cuts
    .map((at) => `${words.slice(0, at).join(' ')} `)
    .findLast((it) => ` ${before}`.endsWith(` ${it}`));
  const tail = cuts
    .map((at) => ` ${words.slice(at).join(' ')}`)
    .find((it) => `${after} `.startsWith(`${it} `));
  return { line, start: start - (head?.length ?? 0), end: end + (tail?.length ?? 0) };
}

/** A new name leaves the ending of "Jake's" as it is. */
const beforeEnding = (passage: Passage, value: string): Passage =>
  /['’]s$/i.test(textOf(passage)) && !/s['’]?$/i.test(value) ? { ...passage, end: passage.end - 2 } : passage;

/** Replaces words that the clause quotes. False if it quotes none that the design has. */
function replacesQuoted(value: string, { other }: Clause, draft: EditPlan): boolean {
  if (other === undefined) return false;
  const exact = passagesSaying(other, draft.lines);
  const old = exact.length > 0 ? exact : passagesLike(other, draft.lines, 0.75);
  if (old.length === 0)
    throw new Question(`I cannot find “${other}” in the lettering. Which words should “${value}” replace?`);
  // "Jack, not Jake" leaves the ending of "Jake's" as it is.
  const keepsEnding = (it: Passage): boolean =>
    /['’]s$/i.test(textOf(it)) && !/s$/i.test(other) && !/['’]s$/i.test(value);
  for (const passage of old.map((it) =>
    withRepeated(keepsEnding(it) ? { ...it, end: it.end - 2 } : it, value),
  ))
    draft.rewrite(passage, inCaseOf(textOf(passage), value));
  return true;
}

/** Several words for a line that is named as such replace all of it, however like a part of it they are. */
function replacesLine(
  value: string,
  { targets }: Clause,
  [passage, ...others]: Passage[],
  draft: EditPlan,
): boolean {
  const isNamed = /\b(?:headline|heading|title|line|top|bottom|tagline|subtitle|slogan)$/i.test(
    targets[0] ?? '',
  );
  if (
    !passage ||
    others.length > 0 ||
    !isNamed ||
    !value.includes(' ') ||
    factsLike(value, [passage.line])?.length
  )
    return false;
  draft.rewrite(whole(passage.line), value);
  return true;
}

/** "She is 45, not 40" is about "40th". */
function inOrdinals(clause: Clause, { lines }: EditPlan): Clause {
  const isCount = (text = ''): boolean => /^\d{1,3}$/.test(text);
  const {
    values: [value = ''],
    other,
  } = clause;
  const isOrdinal = isCount(other)
    ? passagesSaying(ordinalOf(other ?? ''), lines).length > 0
    : other === undefined &&
      matching(lines, FACTS.number).length === 0 &&
      matching(lines, FACTS.ordinal).length > 0;
  if (!isCount(value) || !isOrdinal) return clause;
  return { ...clause, values: clause.values.map(ordinalOf), other: other && ordinalOf(other) };
}

/** Of a life's two years, a birth is the first and a death the last. */
function ofALife(years: Passage[], { text }: Clause): Passage[] {
  const [isBirth, isDeath] = [/\b(?:born|birth)\b/i.test(text), /\b(?:died|passed|death)\b/i.test(text)];
  if (isBirth === isDeath) return years;
  if (years.some(({ line }) => /^(?:est|since|class)/i.test(line.text)))
    throw new Question('Should the year in the design change, and to what?');
  return years.length !== 2 || years[0]?.line !== years[1]?.line
    ? years
    : years.slice(Number(isDeath), Number(isDeath) + 1);
}

/** A bare number may be about something else, unless the design's is close to it. */
const isFarFrom = (passage: Passage, value: string): boolean =>
  /^\d{1,3}(?:st|nd|rd|th)?$/.test(value) &&
  Math.abs(Number(/\d+/.exec(textOf(passage))?.[0]) - parseInt(value)) > 5;

export const respell: Edit = (tagged, draft) => {
  const clause = inOrdinals(tagged, draft);
  const value = wordsOf(clause);
  // A near spelling in the design says which word is meant, whatever else the clause names.
  const isNear =
    passagesLike(value, draft.lines, 0.8).length > 0 &&
    passagesLike(clause.other ?? '', draft.lines, 0.75).length === 0;
  const isClipped = /^\d{4} \d\d$/.test(`${value} ${clause.other ?? ''}`);
  if (!isNear && !isClipped && replacesQuoted(value, clause, draft)) return;
  const target = clause.targets.map((phrase) => findTarget(phrase, draft)).find(Boolean);
  const pointed = target?.all ? [] : (target?.passages ?? []);
  if (replacesLine(value, clause, pointed, draft)) return;
  const lines = pointed.length > 0 ? linesIn(pointed) : draft.lines;
  // A date corrects a date, even in "the concert is on April 19", which names another line.
  const [near, anywhere] = [factsLike(value, lines), factsLike(value, draft.lines)];
  const facts = ofALife((near?.length ? near : anywhere) ?? [], clause);
  // "West View" only spaces "Westview" anew, and says nothing of the word beside it.
  const asLine = (it: Passage): Passage =>
    it.line.text.split(' ').length === value.split(' ').length &&
    passagesSaying(value, [it.line]).length === 0
      ? whole(it.line)
      : it;
  // More words for a part of a line may as well replace the words beside it.
  const isClear = (it: Passage): boolean =>
    textOf(it) === it.line.text ||
    // Inside a line, "Staff Sergeant" may add a word to "Home Sergeant" as well as replace one.
    (textOf(it).split(' ').length >= value.split(' ').length && (it.start === 0 || !value.includes(' '))) ||
    passagesLike(value, [it.line], 0.8).length > 0;
  const alike = facts.length > 0 ? facts : passagesLike(value, lines, 0.5).map(asLine).filter(isClear);
  // "The name is Petersen" may mean all of a one-word line, but only one word of a longer line.
  const isShort = (passage: Passage): boolean => textOf(passage).split(' ').length <= value.split(' ').length;
  const mayGo = (it: Passage): boolean => isShort(it) && /\d/.test(value) === /\d/.test(textOf(it));
  if (!target && !/\bnumber\b|#/i.test(clause.text) && alike[0] && alike.every((it) => isFarFrom(it, value)))
    throw new Question(
      `Should “${value}” replace “${textOf(alike[0])}”? If so, say “change ${textOf(alike[0])} to ${value}”.`,
    );
  for (const found of single(alike.length > 0 ? alike : pointed.filter(mayGo), value)) {
    const passage = beforeEnding(found, value);
    draft.rewrite(passage, inCaseOf(textOf(passage), value));
  }
};

export const retype: Edit = (clause, draft) => {
  const value = wordsOf(clause);
  if (draft.lines.length === 0) return addText(clause, draft);
  if (replacesQuoted(value, clause, draft)) return;
  const { passages } = draft.textOf(clause);
  // "Can it say Hello at the bottom" names a place, and no words that are to go.
  if (
    /\b(?:at|on|along) the (?:top|bottom)\W*$/i.test(clause.text) &&
    !/instead|change|replace/i.test(clause.text)
  )
    throw new Question(`Should I add “${value}” as a new line, or put it in place of the one that is there?`);
  if (replacesLine(value, clause, passages, draft)) return;
  const [quoted] = clause.targets.filter((it) => passagesSaying(it, draft.lines).length > 0);
  if (
    quoted !== undefined &&
    passages.length === 1 &&
    replacesQuoted(value, { ...clause, other: quoted }, draft)
  )
    return;
  const lines = linesIn(passages);
  const facts = factsLike(value, lines) ?? [];
  if (facts.length === 1 && facts[0]) return draft.rewrite(facts[0], value);
  // Words that are all but the same as a part of a line correct that part.
  const [slip, ...more] = passagesLike(value, lines, 0.7).filter((it) => textOf(it) !== it.line.text);
  if (slip && more.length === 0 && passagesSaying(value, lines).length === 0) {
    // With a word more, they may as well stand for the rest of the line.
    if (value.startsWith(`${textOf(slip)} `) && slip.end < slip.line.text.length)
      throw new Question(`How should “${slip.line.text}” read? Please give the whole line in quotes.`);
    return draft.rewrite(slip, value);
  }

  const [only] = passages;
  // "The name" in "Happy Birthday Sam" is not the whole line.
  if (
    only &&
    passages.length === 1 &&
    /\bname$/i.test(clause.targets[0] ?? '') &&
    textOf(only).split(' ').length > value.split(' ').length + 1
  )
    throw new Question(
      `Should “${value}” replace all of “${textOf(only)}”? Please give the whole line in quotes.`,
    );
  // Among several lines, new words replace the one that they have most in common with.
  const words = value
    .split(' ')
    .filter(
      (word, at) => word.length > 2 || (at === 0 && lines.some(({ text }) => text.startsWith(`${word} `))),
    );
  const shared = (line: Line): number =>
    words.filter((word) => passagesLike(word, [line], 0.75).length > 0).length;
  const [top, next, ...rest] = lines;
  // New words that begin with the first line go on into the second, when they stop after it or are like the second.
  const after =
    top && value.toLowerCase().startsWith(top.text.toLowerCase()) ? value.slice(top.text.length) : '';
  if (next && rest.length === 0 && /^\W+\w/.test(after) && (/^ ?[,/|\n]/.test(after) || shared(next) > 0))
    return draft.rewrite(whole(next), after.replace(/^[\s,/|–—-]+/, ''));
  if (lines.filter((line) => shared(line) > 0).length > 1)
    throw new Question(`Which line should say “${value}”?`);
  const most = Math.max(...lines.map(shared));
  const chosen = lines.length > 1 ? lines.filter((line) => shared(line) === most).map(whole) : passages;
  for (const passage of single(chosen, value)) draft.rewrite(passage, value);
};

export const capitals: Edit = (clause, draft) => {
  const { passages, layers } = draft.textOf(clause);
  const { way } = clause;
  draft.style(layers, { capitals: way === undefined });
  for (const passage of passages) {
    const text = textOf(passage);
    // Letters that were typed as capitals stay capitals whatever the style, so they are typed again.
    const isShouted = way === 'off' && /^\P{Ll}*\p{Lu}{4}\P{Ll}*$/u.test(text);
    if (way === 'lower') draft.rewrite(passage, text.toLowerCase());
    else if (way === 'title' || isShouted)
      draft.rewrite(
        passage,
        (isShouted ? text.toLowerCase() : text).replace(/(?<=^|\s)\p{Ll}/gu, (it) => it.toUpperCase()),
      );
  }
};
