// Redraws docs/images/composer-sheet.png. Needs `npm run build`.
import { fileURLToPath } from 'node:url';
import { sheet } from './sheet.js';

const STYLES = ['retro', 'flat', 'minimalist', 'watercolor', 'pixel', 'neon', 'kawaii', 'pop_art'];
const MUG = [1350, 525];
const worn = (name) => ({ name, position: { relation: 'worn_by', of: 0 } });
const inEveryStyle = (wanted, seed) => STYLES.map((style, i) => ({ style, seed: seed + i, ...wanted }));

const rows = [
  inEveryStyle({ subjects: ['fox'], colors: ['orange', 'teal'], transparent: true, garment: '#f3f1ec' }, 0),
  inEveryStyle({ subjects: ['wolf'], text: ['Stay Wild'], transparent: true, garment: '#23262d' }, 4),
  inEveryStyle({ subjects: ['lighthouse', 'sea'], text: ['Shine On'] }, 9),
  [
    { style: 'retro', subjects: ['cat', worn('sunglasses'), 'beach'], text: ['Paws & Relax'], seed: 2 },
    { style: 'flat', subjects: ['fox', { ...worn('scarf'), color: 'green' }], seed: 3 },
    { style: 'minimalist', subjects: ['mountain'], text: ['Take a Hike', 'since 1974'] },
    { style: 'watercolor', subjects: [{ name: 'butterfly', count: 3 }] },
    { style: 'pixel', subjects: ['astronaut'], text: ['Need Space'] },
    { style: 'neon', text: ['Good Vibes Only'] },
    { style: 'kawaii', subjects: ['axolotl', worn('party hat')], text: ['Party Time'] },
    { style: 'pop_art', subjects: [{ name: 't-rex', color: 'purple' }], text: ['Rawr!'] },
  ],
  [
    { style: 'retro', subjects: ['bear'], size: MUG, seed: 4 },
    { style: 'flat', subjects: ['coffee'], text: ['But First, Coffee'], size: MUG },
    { style: 'retro', subjects: ['whale'], size: [905, 1024], text: ['Oh Whale'], seed: 6 },
  ],
];

const image = await sheet(rows, 264);
await image
  .png({ palette: true, dither: 0.4 })
  .toFile(fileURLToPath(new URL('../../docs/images/composer-sheet.png', import.meta.url)));
