import { Tinypool } from 'tinypool';
import { describeModel, readEmbeddings, readVocabulary, type Embed, type Heads } from './model-files.js';
import { inputOf, type Input, type Vocabulary } from './word-pieces.js';
import { wordsOf, type Word } from './words.js';

/** The pieces that the network sees at once. */
export const WINDOW = 128;
/** Words that two windows share, so that each word is read with some context on both sides. */
const OVERLAP = 12;

/** The probability of each label of one head. */
export type Chances = Record<string, number>;
export type ChancesByHead = Record<string, Chances>;

export interface TaggedWord extends Word {
  tags: ChancesByHead;
}

export interface Encoding {
  /** The labels of each window, in order. There is always one, and a short text has no more. */
  windows: ChancesByHead[];
  words: TaggedWord[];
  /** False when the text went on past the last window. */
  isWhole: boolean;
}

type Network = (input: Input) => Promise<{ labels: ChancesByHead; tags: ChancesByHead[] }>;

let shared: Promise<[Vocabulary, Embed]> | undefined;
let thread: Tinypool | undefined;
const networks = new Map<string, Promise<Network>>();

export const sharedTables = (): Promise<[Vocabulary, Embed]> =>
  (shared ??= Promise.all([readVocabulary(), readEmbeddings()]));

/** Runs the model `assets/encoder/<model>.onnx` over a text. It is loaded on first use, and kept. */
export async function encode(
  model: string,
  text: string,
  mostWindows = 4,
  hints: number[] = [],
): Promise<Encoding> {
  const [vocabulary, embed] = await sharedTables();
  const loading = networks.get(model) ?? loadNetwork(model, embed);
  networks.set(model, loading);
  const network = await loading;

  const all = wordsOf(text, hints);
  const encoding: Encoding = { windows: [], words: [], isWhole: false };
  for (let from = 0; !encoding.isWhole && encoding.windows.length < mostWindows;) {
    const { labels, tags } = await network(inputOf(all.slice(from, from + WINDOW), vocabulary, WINDOW));
    const to = from + tags.length;
    const overlap = Math.min(OVERLAP, Math.floor(tags.length / 2));
    encoding.isWhole = to === all.length;
    encoding.windows.push(labels);
    const done = encoding.words.length;
    const settled = all.slice(done, encoding.isWhole ? to : to - Math.floor(overlap / 2));
    encoding.words.push(...settled.map((word, at) => ({ ...word, tags: tags[done + at - from] ?? {} })));
    from = to - overlap;
  }
  return encoding;
}

/** One thread for every model. It starts on first use, and never keeps the process alive. */
function startThread(): Tinypool {
  const filename = new URL('./network-thread.js', import.meta.url).href;
  // With tasks in hand, the thread goes on while this one is too busy to give it the next.
  const pool = new Tinypool({
    filename,
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: 16,
    execArgv: [],
  });
  // A thread that dies between tasks is replaced by the pool; unheard, the event would end the process.
  pool.on('error', () => undefined);
  return pool;
}

async function loadNetwork(model: string, embed: Embed): Promise<Network> {
  const { path, heads } = await describeModel(model);
  const tagCount = Object.values(heads.tags).flat().length;

  return async ({ ids, shapes, firsts }) => {
    const task = { path, pieces: ids.length, vectors: embed(ids), shapes: Int32Array.from(shapes.flat()) };
    const { labels, tags } = (await (thread ??= startThread()).run(task)) as Record<
      keyof Heads,
      Float32Array
    >;
    return {
      labels: chancesOf(labels, heads.labels),
      tags: firsts.map((first) => chancesOf(tags.subarray(first * tagCount), heads.tags)),
    };
  };
}

/** A softmax for each head, over its stretch of the scores. */
function chancesOf(scores: Float32Array, heads: Record<string, string[]>): ChancesByHead {
  const chances: ChancesByHead = {};
  let at = 0;
  for (const [head, labels] of Object.entries(heads)) {
    const own = Array.from(scores.subarray(at, (at += labels.length)));
    const top = Math.max(...own);
    const total = own.reduce((sum, score) => sum + Math.exp(score - top), 0);
    chances[head] = Object.fromEntries(
      labels.map((label, i) => [label, Math.exp((own[i] ?? 0) - top) / total]),
    );
  }
  return chances;
}

/** The likeliest label, with its probability. */
export function likeliest(chances: Chances = {}): [label: string, chance: number] {
  return Object.entries(chances).reduce((best, next) => (next[1] > best[1] ? next : best), ['', 0]);
}
