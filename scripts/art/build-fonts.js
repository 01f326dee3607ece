// Copies the lettering fonts into assets/fonts, cutting the large ones down. See docs/composer.md.
import { readFile, writeFile } from 'node:fs/promises';
import { TextDecoder } from 'node:util';
import subsetFont from 'subset-font';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const characters = (...ranges) => String.fromCodePoint(...ranges.flatMap(([from, to]) => range(from, to)));

/** Rows 1 to 47 of JIS X 0208: punctuation, kana and the 2,965 commonest kanji. */
const japanese = new TextDecoder('euc-jp').decode(
  Uint8Array.from(range(0xa1, 0xcf).flatMap((row) => range(0xa1, 0xfe).flatMap((cell) => [row, cell]))),
);
const european = characters([0x20, 0x52f], [0x1e00, 0x22ff]);

const fonts = [
  ['caprasimo', '400Regular/Caprasimo_400Regular'],
  ['caveat-brush', '400Regular/CaveatBrush_400Regular', european],
  ['fredoka', '600SemiBold/Fredoka_600SemiBold'],
  ['jersey-10', '400Regular/Jersey10_400Regular'],
  ['josefin-sans', '600SemiBold/JosefinSans_600SemiBold'],
  ['lilita-one', '400Regular/LilitaOne_400Regular'],
  ['tilt-neon', '400Regular/TiltNeon_400Regular'],
  ['noto-sans', '700Bold/NotoSans_700Bold', european],
  ['noto-emoji', '500Medium/NotoEmoji_500Medium'],
  ['m-plus-rounded-1c', '700Bold/MPLUSRounded1c_700Bold', japanese],
];

for (const [name, file, keep] of fonts) {
  const font = await readFile(
    new URL(`node_modules/@expo-google-fonts/${name}/${file}.ttf`, import.meta.url),
  );
  const bytes = keep ? await subsetFont(font, keep, { targetFormat: 'sfnt' }) : font;
  await writeFile(new URL(`../../assets/fonts/${name}.ttf`, import.meta.url), bytes);
}
