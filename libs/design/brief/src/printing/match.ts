import { entryOf, type Catalog } from '#design/contracts';
import type { Token } from '../english/tokens.js';
import { WORD_CLASSES, type WordClass } from './word-classes.js';

interface Step {
  accepts: WordClass;
  least: number;
  most: number;
  /** The word must be there, but is not part of the match. */
  looksAhead: boolean;
  /** The end of the text will do. */
  mayEnd: boolean;
}

export type Pattern = Step[];

/** A bound on repeats keeps reading linear. */
const MOST_REPEATS = 8;

/**
 * Steps are parted by spaces. Each is a word or a CLASS, or several with `|` between them. `?` makes a step
 * optional, `*` repeats it, and the steps after `>` must follow without being part of the match.
 */
export function pattern(source: string): Pattern {
  const steps = source.split(' ');
  const ahead = steps.includes('>') ? steps.indexOf('>') : steps.length;
  return steps.toSpliced(ahead, 1).map((step, at) => {
    const names = step.replace(/[?*]$/, '').split('|');
    const classes = names.flatMap((name) => entryOf(WORD_CLASSES, name) ?? []);
    return {
      accepts: (token, catalog) => names.includes(token.word) || classes.some((is) => is(token, catalog)),
      least: /[?*]$/.test(step) ? 0 : 1,
      most: step.endsWith('*') ? MOST_REPEATS : 1,
      looksAhead: at >= ahead,
      mayEnd: names.includes('STOP'),
    };
  });
}

/** Where the longest match from `start` ends, if there is one. */
export function matchAt(
  steps: Pattern,
  tokens: Token[],
  start: number,
  catalog: Catalog,
): number | undefined {
  const from = (index: number, at: number, end: number): number | undefined => {
    const step = steps[index];
    if (!step || (step.mayEnd && at === tokens.length)) return end;
    let taken = 0;
    for (let token = tokens[at]; token && taken < step.most && step.accepts(token, catalog);)
      token = tokens[at + ++taken];
    for (; taken >= step.least; taken--) {
      const found = from(index + 1, at + taken, step.looksAhead ? end : at + taken);
      if (found !== undefined) return found;
    }
    return undefined;
  };
  return from(0, start, start);
}
