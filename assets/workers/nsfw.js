// Runs in a worker thread. Its libraries are not Cairn's dependencies: they are loaded from the models folder.
import { createRequire } from 'node:module';
import { join } from 'node:path';

// TensorFlow.js prints advice about other back ends as it starts.
console.warn = () => undefined;
let loading;

async function load(dir, size) {
  const require = createRequire(join(dir, 'package.json'));
  const tf = require('@tensorflow/tfjs');
  require('@tensorflow/tfjs-backend-wasm');
  if (!(await tf.setBackend('wasm'))) throw new Error('WebAssembly did not start');

  // The package's own loader walks its weights character by character, which takes twelve seconds.
  const bundled = (file) =>
    require(join(dir, 'node_modules/nsfwjs/dist/models/mobilenet_v2_mid', `${file}.min.js`));
  const { weightsManifest, ...model } = bundled('model');
  const shards = weightsManifest
    .flatMap(({ paths }) => paths)
    .map((path) => Buffer.from(bundled(path), 'base64'));
  const weights = tf.io.fromMemory({
    ...model,
    weightSpecs: weightsManifest.flatMap((group) => group.weights),
    weightData: new Uint8Array(Buffer.concat(shards)).buffer,
  });
  const classifier = new (require('nsfwjs/core').NSFWJS)(weights, { type: 'graph', size });
  await classifier.load();
  return { tf, classifier };
}

export default async function classify({ dir, rgb, size }) {
  const { tf, classifier } = await (loading ??= load(dir, size));
  const image = tf.tensor3d(rgb, [size, size, 3], 'int32');
  try {
    const classes = await classifier.classify(image);
    return Object.fromEntries(
      classes.map(({ className, probability }) => [className.toLowerCase(), probability]),
    );
  } finally {
    image.dispose();
  }
}
