import { isParticiple } from '../english/lexicon.js';
import type { Phrase } from '../english/phrases.js';
import { joined, LETTERING, type Token } from '../english/tokens.js';
import { NEGATIONS } from '../english/vocabulary.js';

const BETWEEN =
  /^(?:too|very|want|need|include|including|show|showing|add|use|draw|put|make|it|be|have|for|more|of|with|in|like|:)$/;
const leadOf = (phrase: Phrase | undefined): string => joined(phrase?.lead ?? []);

/** The phrases that name something unwanted, each with where its negation starts. */
export function negatedPhrases(phrases: Phrase[]): Map<Phrase, number> {
  const negated = new Map<Phrase, number>();
  for (const [at, phrase] of phrases.entries()) {
    if (phrase.words.some(({ word }) => word === LETTERING)) continue;
    const negation = negationIn(phrase.lead);
    const previous = phrases[at - 1];
    if (negation) negated.set(phrase, negation.start);
    else if (previous && negated.has(previous) && continuesList(phrases, at))
      negated.set(phrase, previous.end);
  }
  return negated;
}

function negationIn(lead: Token[]): Token | undefined {
  const at = lead.findLastIndex(({ word }) => NEGATIONS.has(word));
  if (at < 0 || !lead.slice(at + 1).every(({ word }) => BETWEEN.test(word) || isParticiple(word)))
    return undefined;
  let start = at;
  while (/^(?:with|but|and|do|i|please|there|should|be|is|are)$/.test(lead[start - 1]?.word ?? '')) start--;
  return lead[start];
}

/** "No people, cars or dogs" excludes three things; "no people, sunset" and "no hat and a big smile" one. */
function continuesList(phrases: Phrase[], at: number): boolean {
  const lead = leadOf(phrases[at]);
  if (/^(?:(?:, )?or|of)$/.test(lead)) return true;
  if (phrases[at]?.determiner !== undefined || phrases[at]?.number) return false;
  if (/^(?:, )?(?:and|&)$/.test(lead)) return true;
  const closing = phrases.slice(at + 1, at + 8).find((phrase) => leadOf(phrase) !== ',');
  return lead === ',' && /^(?:, )?(?:or|and)$/.test(leadOf(closing)) && closing?.determiner === undefined;
}
