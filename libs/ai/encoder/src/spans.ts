import type { TaggedWord } from './encoder.js';

/** A run of words that a head gave one label. `from` and `to` count words, and `to` is past the last. */
export interface TaggedSpan {
  label: string;
  from: number;
  to: number;
}

export interface Tagging {
  spans: TaggedSpan[];
  /** The probability of exactly these spans, among all the taggings that were allowed. */
  chance: number;
}

/** Whether the word at an index may have a tag, after a word with the tag `before`. */
export type Allows = (at: number, tag: string, before: string) => boolean;

interface Path {
  tag: string;
  chance: number;
  previous?: Path;
}

/** The likeliest paths that end in one tag, and the probability of all that do. */
interface Ending {
  tag: string;
  paths: Path[];
  all: number;
}

/** The `most` likeliest taggings by a head whose tags are `O`, `B-label` and `I-label` (Viterbi), the likeliest first. */
export function taggingsOf(words: TaggedWord[], head: string, most: number, allows?: Allows): Tagging[] {
  const bestOf = (endings: Ending[]): Path[] =>
    endings
      .flatMap(({ paths }) => paths)
      .sort((a, b) => b.chance - a.chance)
      .slice(0, most);
  let endings: Ending[] = [{ tag: 'O', paths: [{ tag: 'O', chance: 1 }], all: 1 }];
  for (const [at, { tags }] of words.entries()) {
    const steps = Object.entries(tags[head] ?? {}).map(([tag, chance]) => {
      const before = endings.filter(
        (it) =>
          (!tag.startsWith('I-') || it.tag.slice(2) === tag.slice(2)) && allows?.(at, tag, it.tag) !== false,
      );
      // A tag that is the only one allowed must stay possible.
      const own = Math.max(chance, 1e-6);
      return { tag, before, own, all: totalOf(before) * own };
    });
    const total = totalOf(steps);
    endings = steps
      .filter(({ before }) => before.length > 0)
      .map(({ tag, before, own, all }) => ({
        tag,
        paths: bestOf(before).map((previous) => ({ tag, previous, chance: (previous.chance * own) / total })),
        all: all / total,
      }));
  }
  return bestOf(endings).map((path) => ({ spans: spansAlong(path), chance: path.chance }));
}

/** The likeliest of them. */
export const spansOf = (words: TaggedWord[], head: string, allows?: Allows): Tagging =>
  taggingsOf(words, head, 1, allows)[0] ?? { spans: [], chance: 0 };

const totalOf = (endings: { all: number }[]): number => endings.reduce((sum, { all }) => sum + all, 0);

function spansAlong(last: Path): TaggedSpan[] {
  const tags: string[] = [];
  for (let path = last; path.previous; path = path.previous) tags.push(path.tag);
  const spans: TaggedSpan[] = [];
  for (const [at, tag] of tags.reverse().entries()) {
    const open = spans.at(-1);
    if (tag.startsWith('B-')) spans.push({ label: tag.slice(2), from: at, to: at + 1 });
    else if (tag.startsWith('I-') && open) open.to = at + 1;
  }
  return spans;
}

/** The mean probability, over some words, of each label of a head, whether it begins a span or not. */
export function meanChances(words: TaggedWord[], head: string): Record<string, number> {
  const means: Record<string, number> = {};
  for (const { tags } of words)
    for (const [tag, chance] of Object.entries(tags[head] ?? {})) {
      const label = tag.replace(/^[BI]-/, '');
      means[label] = (means[label] ?? 0) + chance / words.length;
    }
  return means;
}

/** Whether a word goes on from the one before it inside "Dave's", "left-hand" or "6:30". */
function isInsideCompound(words: TaggedWord[], at: number): boolean {
  return [at - 1, at].some((middle) => {
    const [left, mark, right] = [words[middle - 1], words[middle], words[middle + 1]];
    if (!left || !mark || !right || left.end !== mark.start || mark.end !== right.start) return false;
    return /[\p{L}\p{N}]['’-][\p{L}\p{N}]|\d[:./,]\d/u.test(
      left.text.slice(-1) + mark.text + right.text.charAt(0),
    );
  });
}

/** Keeps compounds whole. */
export const keepingCompounds =
  (words: TaggedWord[]): Allows =>
  (at, tag, before) =>
    !isInsideCompound(words, at) || (before === 'O' ? tag === 'O' : tag.startsWith('I-'));
