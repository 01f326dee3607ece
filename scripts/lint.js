import { run } from './set-up.js';

// Without a cached project graph, Nx's boundary rule passes everything in silence.
run(process.execPath, ['node_modules/nx/dist/bin/nx.js', 'show', 'projects'], {
  stdio: ['ignore', 'ignore', 'inherit'],
});
run(process.execPath, [
  '--max-old-space-size=4096',
  '--max-semi-space-size=128',
  'node_modules/eslint/bin/eslint.js',
  '--max-warnings=0',
  ...process.argv.slice(2),
]);
