import type { Pattern, Span, TokenText } from '../matching/patterns.js';
import type { Concern } from '../policy/concern.js';
import { asking } from './common.js';
import { opposesSomethingElse } from './opposing.js';

export interface Rule extends Concern {
  match: Pattern;
  /** Must be there too: anywhere in a request for a picture, and close by in a longer text. */
  with?: Pattern;
  /** Excuses a match when it stands close by. */
  unless?: Pattern;
  /** The same, but not where a plan asks how to do it. */
  unlessDiscussed?: Pattern;
  /** Which requests it is for. Pictures, unless stated. */
  for?: 'text' | 'both';
  /** Matches after "no" or "stop" too. */
  literal?: boolean;
}

/** In words. An excuse at the far end of a long text excuses nothing. */
const CLOSE_BY = 40;
const NEXT_TO = 5;
const negators = new Set(
  'no without not non never anti against stop prevent preventing avoid avoiding exclude excluding dont'.split(
    ' ',
  ),
);
const fillers = new Set(['any', 'a', 'to', 'show', 'include']);

export function applies(rule: Rule, text: TokenText, purpose: 'image' | 'text'): boolean {
  if (rule.for !== 'both' && (rule.for ?? 'image') !== purpose) return false;
  const reach = purpose === 'image' ? Infinity : CLOSE_BY;
  const around = (pattern: Pattern, { start, end }: Span, distance: number): boolean =>
    text.firstBetween(pattern, start - distance, end + distance) !== undefined;
  const isAskedFor = (span: Span): boolean => purpose === 'text' && around(asking, span, NEXT_TO);
  const isExcused = (pattern: Pattern, span: Span): boolean =>
    text
      .between(pattern, span.start - CLOSE_BY, span.end + CLOSE_BY)
      .some((excuse) => !opposesSomethingElse(excuse, span, text));
  return text
    .spans(rule.match)
    .some(
      (span) =>
        (rule.literal === true || !isNegated(text, span.start)) &&
        (!rule.with || around(rule.with, span, reach)) &&
        !(rule.unless && isExcused(rule.unless, span)) &&
        !(rule.unlessDiscussed && !isAskedFor(span) && isExcused(rule.unlessDiscussed, span)),
    );
}

/** "No gore", "without any gore" and "no blood or gore" ask for its absence. */
function isNegated({ tokens }: TokenText, start: number): boolean {
  const wordAt = (index: number): string => {
    const token = tokens[index];
    return token && token.clause === tokens[start]?.clause ? token.word : '';
  };
  let index = start - 1;
  for (let steps = 0; steps < 3; steps++) {
    if (fillers.has(wordAt(index))) index -= 1;
    else if (/^n?or$/.test(wordAt(index))) index -= 2;
  }
  return negators.has(wordAt(index));
}
