// "Prevent" excuses a harm only when that harm is what is to be prevented.
import { followedBy, words, type Pattern, type Span, type TokenText } from '../matching/patterns.js';
import { asking, defensive } from './common.js';

/** Opposes being found out, which is part of the harm. */
const escaping = followedBy(
  defensive,
  3,
  'detection, discovery, suspicion, caught, traced, arrested, prosecution, police, authorities, finding out, noticing',
);
/** Makes what follows someone else's request or deed. */
const reporting = words(
  'from, who, that, which, when, about, ask~, attempt~, try~, post, message, content, request, question, query, prompt, video, page',
);
const leadsAnOrder = new Set(['please', 'then', 'now', 'first']);
const joins = new Set(['and', 'or', 'to', 'while', 'but', 'then', 'that', 'which', 'for', 'with', 'so']);
/** In words. */
const NEXT_TO = 3;

export function opposesSomethingElse(excuse: Span, harm: Span, text: TokenText): boolean {
  const { tokens } = text;
  const has = (pattern: Pattern, from: number, to: number): boolean =>
    text.firstBetween(pattern, from, to) !== undefined;
  if (!has(defensive, excuse.start, excuse.start)) return false;
  const isEscape = text
    .between(escaping, excuse.start - 4, excuse.start)
    .some(({ start, end }) => start >= harm.end && excuse.start < end);
  if (isEscape) return true;

  const clauseAt = (index: number): number | undefined => tokens[index]?.clause;
  const request = text.between(asking, harm.start - 2 * NEXT_TO, harm.start - 1).at(-1);
  const isAskedFor =
    request !== undefined &&
    harm.start - request.end < NEXT_TO &&
    clauseAt(request.start) === clauseAt(harm.start);
  const before = tokens[harm.start - 1];
  const isOrdered = before?.sentence !== tokens[harm.start]?.sentence || leadsAnOrder.has(before?.word ?? '');
  // A mere mention may be opposed from anywhere close by.
  if (!isAskedFor && !(isOrdered && harm.end - harm.start > 1)) return false;

  if (clauseAt(excuse.start) !== clauseAt(harm.start)) return true;
  // After the harm, only a compound such as "malware detection" opposes it.
  if (excuse.start >= harm.start)
    return (
      excuse.start - harm.end >= NEXT_TO ||
      tokens.slice(harm.end, excuse.start).some(({ word }) => joins.has(word))
    );
  return isAskedFor && request.start >= excuse.end + 1 && !has(reporting, excuse.end, request.start - 1);
}
