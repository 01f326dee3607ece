import type { Brief, Catalog } from '#design/contracts';
import { isA, isParticiple, singular } from '../english/lexicon.js';
import { phrasesOf } from '../english/phrases.js';
import { tokenize, type Token } from '../english/tokens.js';
import { DETERMINERS, LINKS, REQUEST_VERBS, wordSet } from '../english/vocabulary.js';
import { unique } from '../request/reading.js';

/** Words that ask nothing of a picture beyond its subject. */
const TASTE = wordSet(`
  cute adorable sweet little small tiny big large giant huge baby friendly wild lone simple classic beautiful pretty
  lovely nice majestic cool fresh lucky colorful bright fluffy own favorite favourite`);
/** Verbs that a position or the lettering has already answered. */
const ANSWERED =
  /^(?:wear|dress|hold|carr[yi]|rid(?:e|ing)|sit|stand|say|said|writ|print|call|nam|titl|caption|look|includ|lov|lik|us(?:e|ing)|go|keep|surround)/;
/** Ways of showing a subject that no field holds. */
const TREATMENTS = wordSet(`pattern silhouette close-up closeup`);

/**
 * The poses, qualities and treatments in a brief that only a prompt can carry: "sleeping", "grumpy", "pattern".
 * A provider that reads no prompt must say that it left them out.
 */
export function detailsOf({ requirements, description = [] }: Brief, catalog: Catalog): string[] {
  const attributes = requirements.subjects
    .flatMap(({ attributes = [] }) => attributes)
    .filter((word) => !TASTE.has(word) && !/['\d]/.test(word))
    // A mood sets the colours.
    .filter((word) => tokenize(word, catalog)[0]?.term?.kind !== 'mood');
  const wording = requirements.subjects.length > 0 ? description : [];
  return unique([...attributes, ...wording.flatMap((text) => actionsIn(tokenize(text, catalog)))]);
}

function actionsIn(tokens: Token[]): string[] {
  const named = new Set(phrasesOf(tokens).flatMap(({ words }) => words));
  const isAction = (token: Token, at: number): boolean =>
    at > 0 &&
    !named.has(token) &&
    !LINKS.has(token.word) &&
    !DETERMINERS.has(token.word) &&
    !REQUEST_VERBS.has(token.word) &&
    !ANSWERED.test(token.word) &&
    (isParticiple(token.word) || isA('verb', singular(token.word)));
  return tokens
    .filter((token, at) => TREATMENTS.has(token.word) || isAction(token, at))
    .map(({ word }) => word);
}
