// Copies the lettering fonts into assets/fonts, cutting the large ones down. See docs/extending.md.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { TextDecoder } from 'node:util';
import { Blob, Face } from 'harfbuzzjs';
import subsetFont from 'subset-font';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const characters = (...ranges) => String.fromCodePoint(...ranges.flatMap(([from, to]) => range(from, to)));
/** Every character of a national double-byte set, from its first row to `lastRow`. */
const charset = (encoding, lastRow, cells = range(0xa1, 0xfe)) =>
  range(0xa1, lastRow)
    .flatMap((row) => cells.map((cell) => new TextDecoder(encoding).decode(Uint8Array.of(row, cell))))
    .join('');

const ascii = characters([0x20, 0x7e]);
const european = characters([0x20, 0x52f], [0x1e00, 0x22ff]);
const japanese = ascii + charset('euc-jp', 0xf4);
const simplified = ascii + charset('gb2312', 0xf7);
const traditional = ascii + charset('big5', 0xf9, [...range(0x40, 0x7e), ...range(0xa1, 0xfe)]);
const korean = ascii + characters([0x3131, 0x318e], [0xac00, 0xd7a3]);
const symbols = characters([0x2190, 0x2bff], [0x1d100, 0x1d1ff]);

/** The file's name, its weight, what it keeps, and its package where that has another name. */
const fonts = [
  ['abril-fatface', 400],
  ['alfa-slab-one', 400],
  ['amiri', 700],
  ['anton', 400],
  ['bangers', 400],
  ['bebas-neue', 400],
  ['black-han-sans', 400],
  ['black-ops-one', 400],
  ['caprasimo', 400],
  ['caveat-brush', 400, european],
  ['cinzel', 700],
  ['cormorant-garamond', 700, european],
  ['creepster', 400],
  ['dancing-script', 700],
  ['frank-ruhl-libre', 600],
  ['fredoka', 600],
  ['graduate', 400],
  ['great-vibes', 400],
  ['jersey-10', 400],
  ['josefin-sans', 600],
  ['kanit', 700],
  ['lalezar', 400],
  ['lilita-one', 400],
  ['lobster', 400],
  ['luckiest-guy', 400],
  ['montserrat', 600, european],
  ['montserrat-black', 900, european, 'montserrat'],
  ['mukta', 800],
  ['noto-emoji', 700],
  ['noto-sans', 700, european],
  ['noto-sans-arabic', 700],
  ['noto-sans-jp', 800, japanese],
  ['noto-sans-kr', 700, korean],
  ['noto-sans-sc', 800, simplified],
  ['noto-sans-symbols', 700, symbols],
  ['noto-sans-symbols-2', 400, symbols],
  ['noto-sans-tc', 800, traditional],
  ['noto-serif', 700, european],
  ['noto-serif-devanagari', 700],
  ['oswald', 600],
  ['pacifico', 400],
  ['permanent-marker', 400],
  ['playfair-display', 800],
  ['racing-sans-one', 400],
  ['roboto-slab', 800],
  ['rye', 400],
  ['secular-one', 400],
  ['shrikhand', 400],
  ['special-elite', 400],
  ['tilt-neon', 400],
  ['yellowtail', 400],
];

const assets = new URL('../../assets/fonts/', import.meta.url);
const notices = ['| File | Licence | Copyright |', '| - | - | - |'];
for (const [name, weight, keep, source = name] of fonts) {
  const folder = new URL(`node_modules/@expo-google-fonts/${source}/`, import.meta.url);
  const files = await readdir(folder, { recursive: true });
  const file = files.find(
    (path) => new RegExp(`_${weight}[A-Za-z]+\\.ttf$`).test(path) && !/Italic/.test(path),
  );
  const font = await readFile(new URL(file, folder));
  const bytes = keep ? await subsetFont(font, keep, { targetFormat: 'sfnt' }) : font;
  await writeFile(new URL(`${name}.ttf`, assets), bytes);

  const copyright = new Face(new Blob(font)).getName(0, 'en').replace(/\s+/g, ' ').replaceAll('|', '/');
  const isApache = !files.includes('LICENSE_FONT')
    ? false
    : !(await readFile(new URL('LICENSE_FONT', folder), 'utf8')).includes('Open Font');
  notices.push(
    `| ${name}.ttf${keep ? ' (cut down)' : ''} | ${isApache ? 'Apache 2.0' : 'OFL 1.1'} | ${copyright} |`,
  );
}
const preface =
  'These fonts are under the [SIL Open Font License 1.1](OFL.txt) or the [Apache License 2.0](../art/LICENSE-Apache-2.0.txt).';
await writeFile(new URL('README.md', assets), `# Fonts\n\n${preface}\n\n${notices.join('\n')}\n`);
