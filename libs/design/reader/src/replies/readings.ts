// The model gives a probability to every way of reading a reply. These are the likeliest few, and not only the first.
import {
  keepingCompounds,
  meanChances,
  spansOf,
  taggingsOf,
  type Allows,
  type TaggedSpan,
  type TaggedWord,
} from '#ai/encoder';
import { quotedPieces, type Span } from '#design/brief';
import { clausesOf, type Clause, type Meaning } from './clauses.js';
import { stretchesOf } from './stretches.js';

export interface Reading {
  clauses: Clause[];
  chance: number;
}

type Weighed<T> = [T, chance: number];

const MOST_TAGGINGS = 6;
const MOST_READINGS = 16;
/** A choice that is less likely than this, beside the likeliest, is not followed up. */
const LEAST = 0.02;

/** The ways that each action has. The model's opinion of any other says nothing. */
const WAYS: Partial<Record<string, string>> = {
  ...Object.fromEntries(
    'spacing tilt outline shadow worn border inks background'.split(' ').map((it) => [it, 'off']),
  ),
  ...{ addtext: 'above below', append: 'above below', addart: 'above below wearing holding' },
  ...{ caps: 'off lower title', curve: 'above below off', bigger: 'much most', smaller: 'much most' },
  move: 'above below up down left right center switch',
};

function likeliestOf<T>(choices: Weighed<T>[], most = Infinity): Weighed<T>[] {
  const sorted = choices.toSorted(([, a], [, b]) => b - a);
  return sorted.filter(([, chance]) => chance >= LEAST * (sorted[0]?.[1] ?? 0)).slice(0, most);
}

/** `wholes` are the stretches of the message that repeat a line of the design. The likeliest reading is the first. */
export function readingsOf(message: string, words: TaggedWord[], wholes: Span[]): Reading[] {
  const pieces = [...quotedPieces(message), ...wholes];
  const unitOf = new Map(
    words.map((word) => [word, pieces.find((it) => it.start <= word.start && word.start < it.end)]),
  );
  // Neither a clause nor a slot begins or ends inside a quotation, or inside a line of the design.
  const keepingUnits = (own: TaggedWord[]): Allows => {
    const keepsCompounds = keepingCompounds(own);
    const units = own.map((word) => unitOf.get(word));
    return (at, tag, before) => {
      // "It" means the same as no target, so a doubt between the two is none.
      if (tag === 'B-target' && own[at]?.text === 'it' && !units[at]) return false;
      // An article goes with the word after it.
      if (before !== 'O' && /^(?:the|an?)$/.test(own[at - 1]?.text ?? '')) return tag.startsWith('I-');
      if (!units[at] || units[at] !== units[at - 1]) return keepsCompounds(at, tag, before);
      return before === 'O' ? tag === 'O' : tag.startsWith('I-');
    };
  };

  let readings: Weighed<Meaning[]>[] = [[[], 1]];
  for (const { from, to } of stretchesOf(spansOf(words, 'clause', keepingUnits(words)).spans, words)) {
    const own = words.slice(from, to);
    if (!own.some(({ text }) => /[\p{L}\p{N}]/u.test(text))) continue;
    const meanings = taggingsOf(own, 'slot', MOST_TAGGINGS, keepingUnits(own)).flatMap(({ spans, chance }) =>
      actionsOf(own, spans).map(([asked, share]): Weighed<Meaning[]> => [
        asked ? [{ ...asked, words: own, next: words[to], slots: spans }] : [],
        chance * share,
      ]),
    );
    const next = likeliestOf(meanings, MOST_READINGS);
    readings = likeliestOf(
      readings.flatMap(([before, chance]) =>
        next.map(([meaning, share]): Weighed<Meaning[]> => [[...before, ...meaning], chance * share]),
      ),
      MOST_READINGS,
    );
  }
  return readings.map(([meanings, chance]) => ({ clauses: clausesOf(message, meanings), chance }));
}

/** What a stretch may ask for, where undefined is nothing. Each of its slots has as much say as the whole. */
function actionsOf(
  words: TaggedWord[],
  slots: TaggedSpan[],
): Weighed<Pick<Meaning, 'action' | 'way'> | undefined>[] {
  const parts = [words, ...slots.map(({ from, to }) => words.slice(from, to))].map((it) =>
    meanChances(it, 'action'),
  );
  const ways = meanChances(words, 'way');
  const actions = Object.keys(parts[0] ?? {}).map((action): Weighed<string> => [
    action,
    // Where a clause ends matters little, so words that may be outside it count for less against it.
    parts.reduce((sum, part) => sum + (part[action] ?? 0), 0) / parts.length / (action === 'O' ? 2 : 1),
  ]);
  return likeliestOf(actions).flatMap(
    ([action, chance]): Weighed<Pick<Meaning, 'action' | 'way'> | undefined>[] => {
      if (action === 'O') return [[undefined, chance]];
      const own = ['O', ...(WAYS[action]?.split(' ') ?? [])];
      const total = own.reduce((sum, way) => sum + (ways[way] ?? 0), 0);
      return own.map((way) => [
        { action, way: way === 'O' ? undefined : way },
        (chance * (ways[way] ?? 0)) / total,
      ]);
    },
  );
}
