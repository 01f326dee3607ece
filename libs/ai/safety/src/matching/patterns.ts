import type { Token } from './tokens.js';

/** Tokens from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** Something to look for in a text. Patterns match whole words only, in time linear in the text. */
export interface Pattern {
  readonly vocabulary: readonly string[];
  find(text: TokenText): Span[];
}

/** A text with an index of its words. Masked words match nothing. */
export class TokenText {
  readonly positions = new Map<string, number[]>();
  private readonly found = new Map<Pattern, Span[]>();

  constructor(
    readonly tokens: readonly Token[],
    readonly masked: ReadonlySet<number> = new Set(),
  ) {
    for (const [index, { word }] of tokens.entries()) {
      if (masked.has(index)) continue;
      const known = this.positions.get(word);
      if (known) known.push(index);
      else this.positions.set(word, [index]);
    }
  }

  /** In the order of their starts. */
  spans(pattern: Pattern): Span[] {
    let spans = this.found.get(pattern);
    if (!spans) this.found.set(pattern, (spans = pattern.find(this).sort((a, b) => a.start - b.start)));
    return spans;
  }

  /** The first match that starts in the range. */
  firstBetween(pattern: Pattern, from: number, to: number): Span | undefined {
    const span = this.spans(pattern)[this.countBefore(pattern, from)];
    return span && span.start <= to ? span : undefined;
  }

  /** All the matches that start in the range. */
  between(pattern: Pattern, from: number, to: number): Span[] {
    return this.spans(pattern).slice(this.countBefore(pattern, from), this.countBefore(pattern, to + 1));
  }

  private countBefore(pattern: Pattern, from: number): number {
    const spans = this.spans(pattern);
    let [low, high] = [0, spans.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((spans[middle]?.start ?? from) < from) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  without(pattern: Pattern): TokenText {
    const spans = this.spans(pattern);
    if (spans.length === 0) return this;
    const masked = new Set(this.masked);
    for (const { start, end } of spans) for (let index = start; index < end; index++) masked.add(index);
    return new TokenText(this.tokens, masked);
  }
}

/** Phrases, each a list of the forms that every word of it may take. */
export function phrases(list: string[][][]): Pattern {
  const byFirstWord = new Map<string, string[][][]>();
  for (const [first = [], ...rest] of list) {
    for (const word of first) byFirstWord.set(word, [...(byFirstWord.get(word) ?? []), rest]);
  }
  return {
    vocabulary: list.flat(2),
    find({ positions, tokens, masked }) {
      const spans: Span[] = [];
      for (const word of (positions.size < byFirstWord.size ? positions : byFirstWord).keys()) {
        for (const rest of byFirstWord.get(word) ?? []) {
          for (const start of positions.get(word) ?? []) {
            const follows = rest.every((forms, offset) => {
              const token = tokens[start + offset + 1];
              return (
                token &&
                token.clause === tokens[start]?.clause &&
                forms.includes(token.word) &&
                !masked.has(start + offset + 1)
              );
            });
            if (follows) spans.push({ start, end: start + rest.length + 1 });
          }
        }
      }
      return spans;
    },
  };
}

/**
 * Phrases separated by commas. `my|his` is either word, and `kill~` is any form of a regular verb.
 * A phrase's last word also matches its plural.
 */
export function words(list: string): Pattern {
  return phrases(
    list.split(',').map((phrase) =>
      phrase
        .trim()
        .split(/\s+/)
        .map((word, index, all) =>
          word.split('|').flatMap((choice) => formsOf(choice, index === all.length - 1)),
        ),
    ),
  );
}

function formsOf(word: string, last: boolean): string[] {
  if (!word.endsWith('~'))
    return last && word.length > 2 && !/^(her|our|your|their|the|thi)$/.test(word)
      ? [word, plural(word)]
      : [word];
  const verb = word.slice(0, -1);
  const stem = /^[^aeiou]*[aeiou][^aeiouwxy]$|nap$/.test(verb)
    ? verb + verb.slice(-1)
    : verb.replace(/e$/, '');
  return [verb, plural(verb), `${stem}ing`, `${stem.replace(/(?<![aeiou])y$/, 'i')}ed`];
}

export function plural(word: string): string {
  if (/(s|x|z|ch|sh)$/.test(word)) return `${word}es`;
  return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

type Part = Pattern | string;
const patternOf = (part: Part): Pattern => (typeof part === 'string' ? words(part) : part);

export function any(...parts: Part[]): Pattern {
  const patterns = parts.map(patternOf);
  return {
    vocabulary: patterns.flatMap(({ vocabulary }) => vocabulary),
    find: (text) => patterns.flatMap((pattern) => text.spans(pattern)),
  };
}

/** The first part, then the second with at most `gap` words between, in one sentence. */
export function followedBy(firstPart: Part, gap: number, secondPart: Part): Pattern {
  const [first, second] = [patternOf(firstPart), patternOf(secondPart)];
  return {
    vocabulary: [...first.vocabulary, ...second.vocabulary],
    find: (text) =>
      text.spans(first).flatMap(({ start, end }) => {
        const next = text.firstBetween(second, end, end + gap);
        const together = next && text.tokens[next.start]?.sentence === text.tokens[start]?.sentence;
        return together ? [{ start, end: next.end }] : [];
      }),
  };
}

/** The same in either order. */
export function near(firstPart: Part, gap: number, secondPart: Part): Pattern {
  const [first, second] = [patternOf(firstPart), patternOf(secondPart)];
  return any(followedBy(first, gap, second), followedBy(second, gap, first));
}

/** The matches of a pattern that are no part of a match of another. */
export function outside(pattern: Pattern, other: Pattern): Pattern {
  return {
    vocabulary: [...pattern.vocabulary, ...other.vocabulary],
    find: (text) => text.without(other).spans(pattern),
  };
}

/** Single tokens that pass a test. */
export function tokenWhere(test: (token: Token, previous: Token | undefined) => boolean): Pattern {
  return {
    vocabulary: [],
    find: ({ tokens, masked }) =>
      tokens.flatMap((token, start) =>
        !masked.has(start) && test(token, tokens[start - 1]) ? [{ start, end: start + 1 }] : [],
      ),
  };
}
