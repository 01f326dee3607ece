import { entryOf, type AskableField } from '#design/contracts';
import { wordingOf } from '../briefs/description.js';
import { isA, isParticiple } from '../language/lexicon.js';
import { headOf, LETTERING, tokenize } from '../language/tokens.js';
import { NUMBERS } from '../language/vocabulary.js';
import { unique } from '../request/reading.js';
import {
  BACKGROUND,
  colorsIn,
  passOn,
  read,
  readThings,
  subjectIn,
  TEXT,
  WHOLE,
  type Clause,
} from './clause.js';
import { liftComparatives } from './comparatives.js';
import { shadeOne } from './edit-colors.js';
import { changeLettering, layOutLettering, restyleLettering } from './edit-lettering.js';
import { add, keepOnly, remove, setQualities } from './edit-subjects.js';

const SWAPS: RegExp[] = [
  /^(?:replace|swap|switch|substitute|trade|exchange)(?: out)? (?<from>.{1,80}?)(?: out)? (?:with|for|by|to) (?<to>.+)$/i,
  /^(?:change|turn|convert|switch|set|transform|update|recolou?r)(?: (?<from>.{1,80}?))?? (?:to|into) (?<to>.+)$/i,
  /^(?:instead of|rather than|not) (?<from>.{1,80}?)(?:,| but| (?=use|make|draw|do|put)) ?(?:(?:use|make it|draw|do|put) )?(?<to>.+)$/i,
  /^(?:(?:use|make it|draw|do|put|try) )?(?<to>.{1,200}?),? (?:instead of|rather than|in place of|not(?! too| so| as)) (?<from>.+)$/i,
];
const REMOVAL =
  /^(?:remove|delete|drop|lose|ditch|erase|cut|hide|get rid of|take (?:out|off|away)|leave (?:out|off)|no more|no|(?:(?:make|do|try) it |the same |same )?(?:without|with no)|(?:i )?(?:don'?t|do not) (?:want|need|like|include)|less|fewer|too much|too many) (?<what>.+)$|^take (?<taken>.{1,80}) (?:out|off|away)$/i;
const KEEPING_ONLY =
  /^(?:(?:remove|delete) (?:everything|all) (?:else )?(?:except|apart from)(?: for)?|(?:keep |leave )?(?:only|just)) (the .+)$/i;
const ADDITION =
  /^(?:add(?: in)?|include|insert|put|place|move|throw in|give(?! me| us)|draw(?=.* the )|with|plus|(?:it )?needs|more|another|one more|also)\b ?(?:(?:it|him|her|them|this) )?(?<what>.*)$/i;
const TARGETED =
  /^(?:(?:make|turn|paint|colou?r|have|get|can|could) )?(?<target>(?:the|its|his|her|their) .+)$/i;
const TOLD =
  /^(?:(?:make|turn|do|try|use|have|let|go with|go for|switch to|draw|(?:give|show) (?:me|us)) (?:it |this |that |them |him |her )?(?:into )?|(?:it )?should be )/i;

const REOPENING =
  /^(?:change the|(?:i )?(?:don'?t|do not) like the|(?:(?:try|use|in) )?(?:an? )?(?:different|other|another|new)) (\w+?)s?$/i;
const FIELD_NAMES: Record<string, AskableField> = {
  text: 'text_content',
  wording: 'text_content',
  slogan: 'text_content',
  color: 'colors',
  colour: 'colors',
  palette: 'colors',
  style: 'style',
  font: 'style',
  typeface: 'style',
  size: 'dimensions',
  shape: 'dimensions',
  product: 'product_type',
  mood: 'mood',
  photo: 'reference_image',
  character: 'character',
};

/** Single words that stand for a longer wish. */
const SHORTHAND: Record<string, string> = {
  bluer: 'more blue',
  redder: 'more red',
  greener: 'more green',
  pinker: 'more pink',
  warmer: 'warm colors',
  cooler: 'cool colors',
  colder: 'cool colors',
  wider: 'wide',
  taller: 'tall',
  happier: 'happy',
  funnier: 'funny',
  calmer: 'calm',
  bolder: 'bold',
  sadder: 'sad',
  scarier: 'scary',
  spookier: 'spooky',
  cozier: 'cozy',
  cosier: 'cozy',
  simpler: 'minimalist',
  transparent: 'transparent background',
};

/** Applies one clause of an edit. False when it was not understood as a change. */
export function applyClause(clause: Clause): boolean {
  const { text } = clause;
  if (text.includes(LETTERING)) return letter(clause);
  const part = REOPENING.exec(text)?.[1]?.toLowerCase() ?? null;
  const isPrinted = clause.draft.requirements.picture !== null && /^(?:photo|logo)$/.test(part ?? '');
  const reopened = isPrinted ? 'picture' : entryOf(FIELD_NAMES, part);
  if (reopened) {
    if (reopened === 'style' && part !== 'style')
      clause.draft.warnings.push({
        code: 'font_follows_style',
        detail: 'Each style has its own font. You can also name a kind, such as "script letters".',
      });
    clause.draft.reopened.push(reopened);
    return true;
  }
  const swap = SWAPS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (swap?.to && exchange(swap.from ?? '', swap.to, clause)) return true;
  if (layOutLettering(clause) || adjust(clause)) return true;

  const survivors = KEEPING_ONLY.exec(text)?.[1];
  if (survivors !== undefined && keepOnly(survivors, clause)) return true;
  const removal = REMOVAL.exec(text)?.groups;
  if (removal) return remove(removal.what ?? removal.taken ?? '', clause);
  const addition = ADDITION.exec(text)?.groups?.what;
  if (addition !== undefined && add(addition, clause)) return true;
  if (
    /^(?:rotate|flip|mirror|cent(?:er|re)|align|tilt|crop|sharpen|blur|outline|fix|curve|arch)\b/i.test(text)
  )
    return passOn(text, clause);
  const target = TARGETED.exec(text)?.groups?.target;
  return (target !== undefined && changePart(target, clause)) || changeWhole(text, clause);
}

function letter(clause: Clause): true {
  const reading = read(clause.text, clause);
  setQualities({ ...reading, requirements: { ...reading.requirements, colors: [] } }, clause);
  if (ADDITION.test(clause.text))
    clause.draft.add(reading.requirements.subjects.filter(({ name }) => !/\b(?:line|space)$/.test(name)));
  changeLettering(clause, REMOVAL.test(clause.text));
  return true;
}

function adjust(clause: Clause): boolean {
  const { draft, text } = clause;
  const { rest, steps } = liftComparatives(text);
  const [first] = steps;
  if (!first) return false;
  const part = TEXT.test(rest) || BACKGROUND.test(rest) ? undefined : subjectIn(rest, clause);
  if (first[0] === 'brightness' && shadeOne(rest, first[1] > 0 ? 'light' : 'dark', part, clause)) return true;
  // Adjustments belong to the whole design, so a wish about one part can only be passed on.
  if (TEXT.test(rest) || (part && part !== draft.main)) return passOn(text, clause);
  if (!part && /^(?:add|put)\b/i.test(text) && read(rest, clause).requirements.subjects.length > 0)
    return false;
  for (const [field, step] of steps) draft.adjust(field, step);
  if (!part) setQualities(read(rest, clause), clause);
  return true;
}

function exchange(from: string, to: string, clause: Clause): boolean {
  const { draft } = clause;
  if (WHOLE.test(from.trim())) return changeWhole(`make it ${to}`, clause);
  if (
    draft.requirements.text_content.some((piece) => ` ${piece} `.includes(` ${from} `)) &&
    /^\P{Ll}/u.test(from)
  ) {
    changeLettering({ ...clause, text: `${LETTERING} to ${LETTERING}`, lettering: [from, to] }, false);
    return true;
  }
  if (TEXT.test(from) || BACKGROUND.test(from)) return changePart(`${from} ${to}`, clause);

  const [old, [oldColor], [newColor]] = [
    subjectIn(from, clause),
    colorsIn(from, clause),
    colorsIn(to, clause),
  ];
  const { subjects } = readThings(to, clause).requirements;
  const [replacement] = subjects;
  if (old && replacement) {
    draft.replace(old, replacement);
    if (subjects.length > 1) draft.add(subjects);
  } else if (old && newColor) draft.recolor(old, newColor);
  else if (oldColor && newColor && !replacement && draft.uses(oldColor)) draft.swapColor(oldColor, newColor);
  // What is to be replaced is not in the design, so the main subject must not go in its place.
  else if (replacement && read(from, clause).requirements.subjects.length > 0) return add(to, clause);
  else return changeWhole(`make it ${to}`, clause);
  return true;
}

/** "The hat red", "the background should be black", "the fox a wolf". */
function changePart(text: string, clause: Clause): boolean {
  const { draft } = clause;
  if (TEXT.test(text)) return restyleLettering(text, clause);
  if (BACKGROUND.test(text)) {
    const color = /\b(?:transparent|clear|see-through)\b/i.test(text)
      ? 'transparent'
      : colorsIn(text, clause).at(-1);
    if (color) draft.recolor('background', color);
    return color !== undefined || passOn(text, clause);
  }
  const subject = subjectIn(text, clause);
  if (!subject) return false;

  const named = tokenize(text, clause.catalog).find(
    ({ word }) => headOf(word.replace(/'s$/, '')) === headOf(subject.name),
  );
  const rest = text
    .slice(named?.end)
    .replace(/^ ?(?:should|must|could|needs to|to)? ?(?:be|is|look)?\b/i, '')
    .trim();
  const reading = readThings(rest, clause);
  const [other] = reading.requirements.subjects;
  const [color] = colorsIn(rest, clause);
  if (rest === '') return false;
  if (named?.word.endsWith("'s")) passOn(text, clause);
  else if (other && /^(?:an?|into) /i.test(rest)) draft.replace(subject, other);
  else if (other && /^(?:wear|hav|hold|rid|with)\w* /i.test(rest)) {
    draft.add(
      readThings(
        `the ${subject.name} ${rest
          .replace(/^wear\w*/i, 'wearing')
          .replace(/^rid\w*/i, 'riding')
          .replace(/^hold\w*/i, 'holding')
          .replace(/^hav\w*/i, 'with')}`,
        clause,
      ).requirements.subjects,
    );
    draft.notes.push(text);
  } else if (color && !other) draft.recolor(subject, color);
  else if (reading.requirements.style) setQualities(reading, clause);
  else {
    if (isA('mostlyAdjective', rest.toLowerCase()) || isParticiple(rest.toLowerCase()))
      subject.attributes = unique([...(subject.attributes ?? []), rest.toLowerCase()]).slice(-4);
    passOn(text, clause);
  }
  return true;
}

/** "Make it blue", "watercolour", "a mug", "make it a wolf". */
function changeWhole(text: string, clause: Clause): boolean {
  const { draft } = clause;
  const isTold = TOLD.test(text) || /\binstead$/i.test(text);
  const rest = text.replace(TOLD, '').replace(/ instead$/i, '');
  const longer = entryOf(SHORTHAND, rest.toLowerCase());
  if (longer) return applyClause({ ...clause, text: longer });
  const number = rest.toLowerCase().replace(/ of them$/, '');
  const count = NUMBERS.get(number) ?? (/^[1-9]\d?$/.test(number) ? Number(number) : undefined);
  if (count && draft.main) {
    draft.main.count = count;
    return true;
  }

  // "A blue hat" is the hat in the picture, if there is one; "make it a hat" is the product.
  const isAboutSubject =
    !/^(?:make|turn) it\b/i.test(text) && subjectIn(rest, clause) !== undefined && !/\bon an? /i.test(rest);
  const reading = isAboutSubject ? readThings(rest, clause) : read(rest, clause);
  const { subjects, colors } = reading.requirements;
  const [first] = subjects;
  if (first && draft.find(first)) {
    if (subjects.length === 1 && colors.length > 0 && !/\bin\b/i.test(rest)) return changePart(rest, clause);
    for (const { subject, phrase } of reading.mentions) {
      const known = draft.find(subject);
      if (known) draft.replace(known, subject);
      if (known && phrase.number) known.count = subject.count;
    }
    draft.add(subjects);
  } else if (first) {
    if (!isTold) return false;
    const isNamed = /^(?:an?|two|three|four|five|\d+) /i.test(rest) || /\binstead$/i.test(text);
    if (isNamed && draft.main) draft.replace(draft.main, first);
    if (isNamed || !draft.main) draft.add(subjects);
    else passOn(rest, clause);
  }

  draft.implied.push(...reading.implied);
  const hasQualities = setQualities(reading, clause);
  if (!first && hasQualities && wordingOf(reading).split(' ').length > 5)
    draft.notes.push(wordingOf(reading));
  return (
    first !== undefined ||
    hasQualities ||
    reading.implied.length > 0 ||
    (isTold && !WHOLE.test(rest) && passOn(rest, clause))
  );
}
