// Draws every subject of a list with its name, for judging coverage: node subject-sheet.js LIST OUT.png
import { readFileSync } from 'node:fs';
import { composeScene } from '../../dist/libs/composer/src/index.js';
import { design, sheet } from './sheet.js';

const COLUMNS = 20;

const [list, output] = process.argv.slice(2);
const names = readFileSync(list, 'utf8').trim().split('\n');
const designs = names.map((name, seed) => ({
  subjects: [name],
  text: [name],
  size: [200, 260],
  seed,
  exclusions: ['decorations'],
}));
const rows = Array.from({ length: Math.ceil(names.length / COLUMNS) }, (_, row) =>
  designs.slice(row * COLUMNS, (row + 1) * COLUMNS),
);
await (await sheet(rows, 200)).png().toFile(output);

const warned = designs.flatMap((wanted) =>
  composeScene(design(wanted)).warnings.map(({ code }) => `${wanted.subjects[0]}: ${code}`),
);
console.log(
  [...warned, `${names.length - warned.length} of ${names.length} drawn without a warning`].join('\n'),
);
