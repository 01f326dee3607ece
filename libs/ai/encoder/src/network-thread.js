// Runs the networks on a thread of their own. It is JavaScript, so that Node can start it from the source too.
import { readFile } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { env, InferenceSession, Tensor } from 'onnxruntime-web';
import pLimit from 'p-limit';

// A start runs a small part of the runtime's 15 MB, and V8 then checks only that part.
setFlagsFromString('--wasm-lazy-validation');
// More threads would each be a worker that keeps the process alive.
env.wasm.numThreads = 1;

/** The graphs are written with their operators fused, so there is nothing left to optimise. */
const OPTIONS = { logSeverityLevel: 3, graphOptimizationLevel: 'disabled' };

const sessions = new Map();
/** The thread is handed several tasks at once, but must load a model once, and run one text at a time. */
const inTurn = pLimit(1);

/**
 * V8 would optimise the runtime's huge set-up functions, which run once: 6 s of CPU and 200 MB for nothing.
 * A module keeps the budget that it was compiled with, so only its inner loops are optimised.
 */
async function load(path) {
  const network = await readFile(path);
  setFlagsFromString('--wasm-tiering-budget=2147483647');
  try {
    return await InferenceSession.create(network, OPTIONS);
  } finally {
    setFlagsFromString('--wasm-tiering-budget=1800000');
  }
}

/** `vectors` and `shapes` have a row for each of the pieces. */
async function run({ path, pieces, vectors, shapes }) {
  if (!sessions.has(path)) sessions.set(path, await load(path));
  const { labels, tags } = await sessions.get(path).run({
    vectors: new Tensor('float32', vectors, [1, pieces, vectors.length / pieces]),
    shapes: new Tensor('int32', shapes, [1, pieces, shapes.length / pieces]),
  });
  return { labels: labels.data, tags: tags.data };
}

export default (task) => inTurn(run, task);
