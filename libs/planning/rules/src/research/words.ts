export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

const FUNCTION_WORDS = wordSet(`
  a about across after all also am among an and any are as at be been before being between both but by can could
  did do does during each for from had has have how i i'd i'll i'm i've if in into is it it's its like may me more
  most my no not of on or other our over per please should since so some such than that the their them then there
  these they this those through to under up us versus vs was we were what what's when where whether which while who
  why will with within without would you your`);

/** Words of asking, and words that stand where a topic should be. Neither says what to search for. */
const EMPTY_WORDS = wordSet(`
  research find search look tell give show get help need want know learn explain study make write provide list
  information info thing things stuff something anything everything whatever topic topics etc interesting good
  best nice cool new latest recent current general maybe kind sort little bit`);

/** More than anyone needs to state a goal. What follows is material, and would only cost time. */
const READ_CHARACTERS = 4000;

export const opening = (goal: string): string => goal.slice(0, READ_CHARACTERS).replace(/[‘’]/g, "'");

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+(?:['-][\p{L}\p{N}]+)*/gu) ?? [];

/** The words that a search could use, in lower case. */
export const termsOf = (text: string): string[] =>
  wordsOf(text.toLowerCase()).filter((word) => !FUNCTION_WORDS.has(word) && !EMPTY_WORDS.has(word));

export const sentencesOf = (text: string): string[] =>
  text.split(/(?<=[.?!;])\s+|\n+/).filter((sentence) => /\p{L}/u.test(sentence));

/** The rules know English only. A short goal may well have no small words, so only its script can tell. */
export function looksEnglish(text: string): boolean {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  if ((text.match(/\p{Script=Latin}/gu)?.length ?? 0) * 2 < letters) return false;
  const words = wordsOf(text.toLowerCase());
  const english = words.filter((word) => FUNCTION_WORDS.has(word) || EMPTY_WORDS.has(word));
  return words.length < 10 || english.filter((word) => !/^(a|an|in|no|me|was|will)$/.test(word)).length > 0;
}

export const PERIOD =
  /(?<![$€£])\b(?:(?:1[5-9]|20)\d\d(?:s|\b)|(?:past|last|previous|coming|next) (?:\w+ )?(?:days?|weeks?|months?|quarters?|years?|decades?)|centur(?:y|ies)|right now|today|all time)/i;
