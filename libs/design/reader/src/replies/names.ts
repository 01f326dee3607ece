import { isCommonWord } from '#design/brief';
import type { Line } from './lines.js';
import { setOf } from './spelling.js';

const IN_SAYINGS = setOf('in of to for my our is you best happy forever est since');
const OF_A_PERSON = setOf('his her my last first surname baby son daughter child dog cat pet');
const OF_A_PLACE = setOf('lake park venue place hotel beach river island mountain county');
const NO_MODIFIER = setOf('the a our his her my their s name names');

const wordsIn = ({ text }: Line): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
const isSaying = (line: Line): boolean =>
  wordsIn(line).length === 0 || /[!?]$/.test(line.text) || wordsIn(line).some((it) => IN_SAYINGS.has(it));
const isUnusual = (line: Line): boolean => !wordsIn(line).every(isCommonWord);
const firstOf = (...choices: Line[][]): Line[] => choices.find(({ length }) => length > 0) ?? [];

/** The lines that "the name" may mean. A person's reads least like a saying, and any other is the headline. */
export function nameLines(said: string[], lines: Line[], headlines: Line[]): Line[] {
  // "The lake name" is the line that has a lake in it.
  const modifiers = said.filter((word) => !NO_MODIFIER.has(word) && !OF_A_PERSON.has(word));
  const modified = lines.filter(
    (line) => !/\d/.test(line.text) && wordsIn(line).some((it) => modifiers.includes(it)),
  );
  if (modified.length > 0 || modifiers.some((it) => OF_A_PLACE.has(it))) return modified;

  // The order itself may have said which line is a person's name.
  const told = lines.filter(({ layers }) => layers.some(({ chosen }) => chosen?.role === 'name'));
  const isOfAPerson = modifiers.every((it) => it === 'player');
  if (told.length > 0 && isOfAPerson) return told;

  const others = lines.filter((line) => !isSaying(line));
  const named = others.filter((line) => line.layers.some(({ role }) => role === 'name'));
  const unusual = others.filter((line) => isUnusual(line) && !/\d/.test(line.text));
  const single = others.filter(({ text }) => /^\p{Lu}[\p{L}-]+$/u.test(text));
  if (said.some((it) => OF_A_PERSON.has(it)) || headlines.every(isSaying)) {
    const likeliest = firstOf(named.filter(isUnusual), unusual, single, named, others, headlines, lines);
    // The name may as well stand inside a saying, as in "Theo is Four".
    return [...new Set([...likeliest, ...(likeliest.some(isUnusual) ? [] : lines.filter(isUnusual))])];
  }
  // A layout calls its largest line the name. Where another line reads more like one, either may be meant.
  const usual = firstOf(named, headlines, lines);
  // Beside a player's number, a single word is the player's name.
  const hasNumber = lines.some(({ text }) => /^#?\d{1,3}$/.test(text));
  if (hasNumber && isOfAPerson && single.length === 1) return single;
  const rivals = modifiers.length === 0 && !usual.some(isUnusual) ? single.filter(isUnusual) : [];
  // So may the first line, where the layout made a later one the largest. A business may be named like a saying.
  const opening = lines
    .slice(0, named.length === 0 ? 1 : 0)
    .filter((line) => others.includes(line) || (modifiers.length > 0 && wordsIn(line).length > 0));
  return [...new Set([...opening, ...usual, ...rivals])];
}
