import { aligned, linesSharing, shortFor, withoutRepeated } from '../alignment.js';
import type { Clause } from '../clauses.js';
import { Question, type EditPlan, type Edit } from '../edit-plan.js';
import { kindOf, passagesOfKind } from '../kinds.js';
import { offerToReplace } from '../offers.js';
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

/** A new name leaves the ending of "Jake's" as it is. */
const beforeEnding = (passage: Passage, value: string): Passage =>
  /['’]s$/i.test(textOf(passage)) && !/s['’]?$/i.test(value) ? { ...passage, end: passage.end - 2 } : passage;

/** In "Biscuit is a girl, Good Girl please", the new words themselves point at another line than the one named. */
function checkAim(value: string, named: Passage[], said: string, { lines }: EditPlan): void {
  const sharing = linesSharing(value, lines);
  const [first] = named;
  if (
    first &&
    sharing.length > 0 &&
    !named.some(({ line }) => sharing.includes(line)) &&
    ![`“${value}”`, `"${value}"`].some((quoted) => said.includes(quoted))
  )
    throw new Question(offerToReplace(textOf(first), value));
}

/** Replaces words that the clause quotes. False if it quotes none that the design has. */
function replacesQuoted(value: string, { other, text }: Clause, draft: EditPlan): boolean {
  if (other === undefined) return false;
  const exact = passagesSaying(other, draft.lines);
  const alike = exact.length > 0 ? exact : passagesLike(other, draft.lines, 0.75);
  const described = alike.length === 0 && /^the /i.test(other) ? findTarget(other, draft) : undefined;
  const old =
    described?.passages.length === 1 && !described.isAmbiguous
      ? (described.core ?? described.passages)
      : alike;
  if (old.length === 0)
    throw new Question(`I cannot find “${other}” in the lettering. Which words should “${value}” replace?`);
  checkAim(value, old, text, draft);
  // "Jack, not Jake" leaves the ending of "Jake's" as it is.
  const keepsEnding = (it: Passage): boolean =>
    /['’]s$/i.test(textOf(it)) && !/s$/i.test(other) && !/['’]s$/i.test(value);
  // One number may stand in two places by chance.
  for (const it of /^\d{1,3}$/.test(other) ? single(old, value) : old) {
    const passage = keepsEnding(it) ? { ...it, end: it.end - 2 } : it;
    draft.rewrite(passage, inCaseOf(textOf(passage), withoutRepeated(value, passage)));
  }
  return true;
}

/** Several words for a line that is named as such replace all of it, however like a part of it they are. */
function replacesLine(
  value: string,
  { targets, text }: Clause,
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
  checkAim(value, [whole(passage.line)], text, draft);
  // Words that correct a part of a line may not be meant for all of it.
  const isPart = linesSharing(value, [passage.line]).length > 0 && !/\b(?:say|read|to|be)\w?\b/i.test(text);
  if (isPart) throw new Question(offerToReplace(passage.line.text, value));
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

/** "The 18th" is the day of the design's one date, and "at 8" the hour of its one time. */
function dayOrHour(value: string, { text, other }: Clause, { lines }: EditPlan): Passage | undefined {
  const isDay = /^\d\d?(?:st|nd|rd|th)$/.test(value) && matching(lines, FACTS.ordinal).length === 0;
  const isHour = /^\d\d?$/.test(value) && text.includes(`at ${value}`);
  const [fact, ...others] =
    isDay && /\bthe \d/i.test(text) ? matching(lines, FACTS.date) : isHour ? matching(lines, FACTS.time) : [];
  const [figure, ...more] = fact && others.length === 0 ? textOf(fact).matchAll(/\b\d\d?\b/g) : [];
  if (!fact || !figure || more.length > 0 || (other !== undefined && parseInt(other) !== Number(figure[0])))
    return undefined;
  return {
    line: fact.line,
    start: fact.start + figure.index,
    end: fact.start + figure.index + figure[0].length,
  };
}

/** Of two years or two times in one line, a birth or a start is the first, and a death or an end the last. */
function endOfRange(facts: Passage[], { text }: Clause): Passage[] {
  const isStart = /\b(?:born|birth|start\w*|begin\w*|open\w* at)\b/i.test(text);
  const isEnd = /\b(?:died|passed|death|(?:un)?till?|end\w*|clos\w+)\b/i.test(text);
  if (/\b(?:born|died|passed)\b/i.test(text) && facts.some(({ line }) => /^(?:est|class)/i.test(line.text)))
    throw new Question('Should the year in the design change, and to what?');
  return isStart === isEnd || facts.length !== 2 || facts[0]?.line !== facts[1]?.line
    ? facts
    : facts.slice(Number(isEnd), Number(isEnd) + 1);
}

/** A bare number may be about something else, unless the design's is close to it. */
const isFarFrom = (passage: Passage, value: string): boolean =>
  /^\d{1,3}(?:st|nd|rd|th)?$/.test(value) &&
  textOf(passage) !== passage.line.text &&
  Math.abs(Number(/\d+/.exec(textOf(passage))?.[0]) - parseInt(value)) > 5;

export const respell: Edit = (tagged, draft) => {
  const clause = inOrdinals(tagged, draft);
  const value = wordsOf(clause);
  const figure = dayOrHour(value, clause, draft);
  if (figure) return draft.rewrite(figure, String(parseInt(value)));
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
  const facts = endOfRange((near?.length ? near : anywhere) ?? [], clause);
  const alike = facts.length > 0 ? facts : passagesFor(value, clause, lines, draft);
  // "The name is Petersen" may mean all of a one-word line, but only one word of a longer line.
  const mayGo = (it: Passage): boolean =>
    (target?.core !== undefined && kindOf(value, draft.known) === 'place') ||
    (textOf(it).split(' ').length <= value.split(' ').length && /\d/.test(value) === /\d/.test(textOf(it)));
  if (!target && !/\bnumber\b|#/i.test(clause.text) && alike[0] && alike.every((it) => isFarFrom(it, value)))
    throw new Question(offerToReplace(textOf(alike[0]), value));
  const named = target?.isAmbiguous ? [] : (target?.core ?? pointed).filter(mayGo);
  const found = alike.length > 0 ? alike : target ? named : ofItsKind(value, draft);
  for (const each of single(found, value)) {
    const passage = beforeEnding(each, value);
    draft.rewrite(passage, inCaseOf(textOf(passage), value));
  }
};

/** Where new words show by themselves that they belong: they spell old ones anew, or repeat some of them. */
function passagesFor(value: string, { text }: Clause, lines: Line[], { known }: EditPlan): Passage[] {
  // "West View" only spaces "Westview" anew, and says nothing of the word beside it.
  const respaced = passagesSaying(value, lines);
  // "Just Rick's 60th" says what is to be left of a line.
  const isAll = /\b(?:just|only) $/i.test(text.slice(0, text.indexOf(value)));
  if (respaced.length > 0) return isAll ? respaced.map(({ line }) => whole(line)) : respaced;
  if (!value.includes(' ')) {
    const alike = passagesLike(value, lines, 0.5);
    return alike.length > 0 ? alike : shortFor(value, lines);
  }
  const sharing = linesSharing(value, lines);
  if (sharing.length === 0) return passagesLike(value, lines, 0.7);
  const found = sharing.map((line) => aligned(value, line, known?.likeness));
  if (found.every((it) => it !== undefined)) return found;
  const [line, ...others] = sharing;
  throw new Question(
    line && others.length === 0 ? offerToReplace(line.text, value) : `Which words should “${value}” replace?`,
  );
}

/** A place replaces the design's one place. Another name may be someone else's, so that is only offered. */
function ofItsKind(value: string, { lines, known }: EditPlan): Passage[] {
  const kind = kindOf(value, known);
  const found = kind ? passagesOfKind([kind], lines, known) : [];
  const [only, ...others] = found;
  if (!only || others.length > 0) return found;
  const isPlain = kind === 'place' && only.chance >= 0.6 && !textOf(only).includes(',');
  if (!isPlain) throw new Question(offerToReplace(textOf(only), value));
  return found;
}

export const retype: Edit = (clause, draft) => {
  const value = wordsOf(clause);
  if (draft.lines.length === 0) return addText(clause, draft);
  if (replacesQuoted(value, clause, draft)) return;
  const { passages, core, isAmbiguous } = draft.textOf(clause);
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

  // "The name" in "Happy Birthday Sam" is not the whole line.
  const [name, ...names] = core ?? [];
  if (name && names.length === 0 && !isAmbiguous && linesSharing(value, lines).length === 0) {
    if (/ (?:&|and) /.test(textOf(name)) !== / (?:&|and) /.test(value))
      throw new Question(`How should “${name.line.text}” read? Please give the whole line in quotes.`);
    return draft.rewrite(beforeEnding(name, value), value);
  }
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
