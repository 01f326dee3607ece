// Runs in a child process. Its library is not one of Cairn's dependencies: it is loaded from the models folder.
import { createRequire } from 'node:module';
import { join } from 'node:path';

let extractor;

function load(dir, model) {
  const { env, pipeline } = createRequire(join(dir, 'package.json'))('@huggingface/transformers');
  Object.assign(env, { allowRemoteModels: false, useFSCache: false, localModelPath: join(dir, 'weights') });
  return pipeline('feature-extraction', model, { dtype: 'q8', session_options: { intraOpNumThreads: 1 } });
}

export default async function embed({ dir, model, texts }) {
  const extract = await (extractor ??= load(dir, model));
  const vectors = [];
  // One at a time: in a batch, the quantised model's result for a text depends on its neighbours.
  for (const text of texts) vectors.push((await extract(text, { pooling: 'mean', normalize: true })).data);
  return vectors;
}
