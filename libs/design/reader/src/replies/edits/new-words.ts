import { quotedPieces } from '#design/brief';
import type { Clause } from '../clauses.js';
import { Question, type EditPlan, type Edit } from '../edit-plan.js';
import { matching } from '../passages.js';
import { findTarget } from '../targets.js';
import { sidesNamed } from '../values.js';

const MARKS: Partial<Record<string, string>> = {
  exclamation: '!',
  question: '?',
  period: '.',
  stop: '.',
  comma: ',',
  apostrophe: "'",
};

/** The mark that "an exclamation point" names. */
export function markNamed(phrase: string): string | undefined {
  const mark = /^(?:an? |the )?([!?])$/i.exec(phrase)?.[1];
  if (mark) return mark;
  const name = /^(?:an? |the )?(?:full )?(\w+)(?: marks?| points?)?$/i.exec(phrase)?.[1]?.toLowerCase() ?? '';
  return Object.hasOwn(MARKS, name) ? MARKS[name] : undefined;
}

const KIND_OF_WORDS =
  /^(?:the|an?|some\w*|any\w*|what\w*|my|our|his|her|their|each|every\w*|all)(?: \P{Lu}*)?$|^(?:name|date|year|number|address|website|slogan|text|quote|initial)s?$/u;

/** "The date" and "something funny" say what kind of words are wanted, and not which. */
const isKindOfWords = (value: string, { text }: Clause): boolean =>
  (KIND_OF_WORDS.test(value) || /^(?:spanish|french|german|italian|english|latin)$/i.test(value)) &&
  !markNamed(value) &&
  !quotedPieces(text).some(({ content }) => content.includes(value));

export function wordsOf(clause: Clause): string {
  const [value, ...others] = clause.values;
  if (value === undefined || others.some((it) => it !== value) || isKindOfWords(value, clause))
    throw new Question('What exactly should it say? Please put the words in quotes.');
  return value;
}

/** A new line goes above or below all the others, which is not always where it was asked for. */
function checkPlace({ way, other, text }: Clause, draft: EditPlan): void {
  if (
    /\b(?:middle|maiden|last|sur) ?(?:name|initial)\b/i.test(text) &&
    way === undefined &&
    draft.lines.length > 0
  )
    throw new Question('How should the whole name read? Please give it in quotes.');
  const { passages = [], all } = (other !== undefined && findTarget(other, draft)) || {};
  const edge = way === 'above' ? draft.lines[0] : way === 'below' ? draft.lines.at(-1) : undefined;
  if (edge && !all && passages.length > 0 && !passages.some(({ line }) => line === edge))
    throw new Question(
      `I can add a line only above or below all the others. Should it go at the ${way === 'above' ? 'top' : 'bottom'}?`,
    );
}

export const addText: Edit = (clause, draft) => {
  const { values, way, other } = clause;
  if (values.length === 0 || values.some((it) => isKindOfWords(it, clause)))
    throw new Question('What should the new words say? Please put them in quotes.');
  if (values.some(markNamed)) return append(clause, draft);
  // With no capital, quotation mark or place, "write back soon" need not be words to print.
  const isMarked =
    way !== undefined || other !== undefined || /["“‘]|\b(?:say\w*|words?|text|line)\b/i.test(clause.text);
  if (!isMarked && values.every((it) => /^[\p{Ll} ']+$/u.test(it)))
    throw new Question(`Should I print “${values.join(' ')}”? If so, please put the words in quotes.`);
  const [side] = sidesNamed(other ?? '');
  if (!side) checkPlace(clause, draft);
  const position = way === 'above' || way === 'below' ? way : undefined;
  for (const text of position === 'above' ? values.toReversed() : values)
    draft.finish.push({
      op: 'add',
      kind: 'text',
      text,
      ...(side && { side }),
      ...(position && { position }),
    });
  draft.focus = { layers: [], passages: [] };
};

export const append: Edit = (clause, draft) => {
  const value = wordsOf(clause);
  const mark = markNamed(value);
  if (mark === "'" || (mark === ',' && clause.other === undefined))
    throw new Question('Where should it go? Please write the words as they should be.');
  const { passages } = draft.textOf({
    ...clause,
    targets: clause.other === undefined ? clause.targets : [clause.other],
  });
  // A mark goes after the headline, unless a line is named.
  const headlines = passages.filter(({ line }) => line.layers.some(({ role }) => role === 'headline'));
  const [passage, ...others] = mark && passages.length > 1 ? headlines : passages;
  // Words "at the end" of several lines are a line of their own.
  if (!mark && others.length > 0 && clause.other === undefined && clause.targets.length === 0)
    return addText({ ...clause, way: clause.way ?? 'below' }, draft);
  if (!passage || others.length > 0) throw new Question(`Which line should get “${mark ?? value}”?`);
  if (clause.way === 'above') draft.rewrite({ ...passage, end: passage.start }, `${value} `);
  else
    draft.rewrite({ ...passage, start: passage.end }, mark ?? (/^[,:;!?]/.test(value) ? value : ` ${value}`));
};

export function removeMarks(mark: string, draft: EditPlan): void {
  const found = matching(draft.lines, mark === "'" ? /['’]/g : new RegExp(`[${mark}]`, 'g'));
  if (found.length === 0) throw new Question(`The lettering has no “${mark}”. What should I take out?`);
  for (const passage of found) draft.rewrite(passage, '');
}
