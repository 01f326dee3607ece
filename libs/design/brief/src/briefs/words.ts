import type { Brief } from '#design/contracts';

const RECENT_ENTRIES = 6;
const RECENT_CHARACTERS = 4000;

/** The first entry, and as many of the latest as fit. The very latest always stays. */
export function firstAndRecent(entries: string[]): string[] {
  const recent = entries.slice(1).slice(-RECENT_ENTRIES);
  while (recent.length > 1 && recent.join('').length > RECENT_CHARACTERS) recent.shift();
  return [...entries.slice(0, 1), ...recent];
}

/**
 * Adds what the person just said, and keeps `words` bounded. The safety gate reads only `words` and the
 * lettering, so free text that outlives the message it came from is carried along in an entry of its own.
 */
export function withWords(brief: Brief, said: string[]): Brief {
  const all = [...brief.words, ...said.filter((text) => text.trim())];
  const words = firstAndRecent(all);
  if (words.length === all.length) return { ...brief, words };

  const { subjects, exclusions, colors, style, mood, background, text_color } = brief.requirements;
  const kept = words.join('\n').toLowerCase();
  const carried = [
    ...(brief.description ?? []),
    ...subjects.map(({ name, attributes = [] }) => [...attributes, name].join(' ')),
    ...exclusions.map((exclusion) => `no ${exclusion}`),
    ...[...colors, style, mood, background, text_color].filter((text) => text !== null),
  ].filter((text) => !kept.includes(text.toLowerCase()));
  return { ...brief, words: carried.length > 0 ? words.toSpliced(1, 0, carried.join('. ')) : words };
}
