// "The city" and "his name" point at words by what they are. The model reads the lettering to tell.
import { encode, READER, type Chances, type Likeness } from '#ai/encoder';
import type { Span } from '#design/brief';
import type { Line, Passage } from './lines.js';

export type Kind = 'person' | 'group' | 'place' | 'saying' | 'event';

/** What the model knows about the words of a design, and about those that may replace them. */
export interface Knowledge {
  /** By text: each of its words, with the probability of each kind. */
  kinds: ReadonlyMap<string, (Span & { chances: Chances })[]>;
  likeness: Likeness;
}

/** Reads texts as the lines of one design. */
export async function kindsIn(texts: string[]): Promise<Knowledge['kinds']> {
  const { words } = await encode(READER, texts.join('\n'), 1);
  let from = 0;
  return new Map(
    texts.map((text) => {
      const offset = from;
      from += text.length + 1;
      const own = words.filter(({ start }) => offset <= start && start < offset + text.length);
      return [
        text,
        own.map((it) => ({ start: it.start - offset, end: it.end - offset, chances: it.tags.kind ?? {} })),
      ];
    }),
  );
}

/** Words that are this likely to be of a kind may be meant, unless others are likelier by this much. */
const POSSIBLE = 0.3;
const CLEARLY = 0.4;
const SURE = 0.7;

export function passagesOfKind(
  kinds: Kind[],
  lines: Line[],
  known?: Knowledge,
): (Passage & { chance: number })[] {
  const found = lines.flatMap((line) => {
    const runs: (Span & { chances: number[] })[] = [];
    let open: (typeof runs)[number] | undefined;
    for (const { start, end, chances } of known?.kinds.get(line.text) ?? []) {
      const chance = kinds.reduce((sum, kind) => sum + (chances[kind] ?? 0), 0);
      if (chance < POSSIBLE) open = undefined;
      else if (open) Object.assign(open, { end, chances: [...open.chances, chance] });
      else runs.push((open = { start, end, chances: [chance] }));
    }
    return runs.map(({ start, end, chances }) => ({
      ...{ line, start, end },
      chance: chances.reduce((sum, it) => sum + it) / chances.length,
    }));
  });
  const most = Math.max(...found.map(({ chance }) => chance));
  return found.filter(({ chance }) => chance > most - CLEARLY);
}

/** The kind of name that all of a text surely is. */
export const kindOf = (text: string, known?: Knowledge): Kind | undefined =>
  (['person', 'place'] as const).find((kind) =>
    passagesOfKind([kind], [{ text, layers: [] }], known).some(
      (it) => it.chance >= SURE && it.end - it.start === text.length,
    ),
  );
