const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A line as the customer typed it, whatever its capitals and spaces. Undefined if they did not type it. */
export function asTyped(line: string, message: string): string | undefined {
  const words = line.normalize().split(/\s+/).filter(Boolean);
  if (words.length === 0) return undefined;
  const text = message.normalize();
  const pattern = words.map(escaped).join('\\s+');
  return (new RegExp(pattern, 'u').exec(text) ?? new RegExp(pattern, 'iu').exec(text))?.[0];
}

const words = new Intl.Segmenter('und', { granularity: 'word' });

const wordsIn = (text: string): string[] =>
  [...words.segment(text.normalize().toLowerCase())].flatMap(({ segment, isWordLike }) =>
    isWordLike ? segment : [],
  );

/** The words of a text that are in none of the sources. */
export function wordsNotIn(text: string, sources: string[]): string[] {
  const known = new Set(sources.flatMap(wordsIn));
  return wordsIn(text).filter((word) => !known.has(word));
}

const list = new Intl.ListFormat('en-GB');

export const quotedLines = (lines: readonly string[]): string =>
  list.format(lines.map((line) => `“${line}”`));
