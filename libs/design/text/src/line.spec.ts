import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { breakInto, wordsOf } from './breaks.js';
import { FontLibrary } from './font-library.js';
import { fontsFile } from './fonts-file.js';
import { shapeLine } from './line.js';
import { runsOf } from './runs.js';
import { apostropheHints, checkSigns, tidy } from './wording.js';

const fonts = new FontLibrary(
  fontsFile.parse(parse(readFileSync(join(import.meta.dirname, '../../../../config/fonts.yaml'), 'utf8'))),
);
const shaped = (text: string, font = 'anton', tracking = 0) =>
  shapeLine(text, text, { font, tracking }, fonts);
const runs = (text: string, font = 'anton') =>
  runsOf(text, text, font, fonts).map(({ text, face }) => [text, typeof face === 'string' ? face : face.id]);

const SAMPLES = [
  'Chúc mừng Nguyễn Đỗ',
  'Καλημέρα',
  'Щастя і ґанок',
  'عيد مبارك ٢٠٢٧',
  'نوروز پیروز',
  'מַזָּל טוֹב',
  'शुभ दीपावली',
  'สุขสันต์วันเกิด',
  '생일 축하해 뷁',
  'お誕生日、齋藤さん',
  '生日快乐',
  '龍年恭喜發財',
  'Łódź İğne ß',
  '♪ ★ ✝ ☕ 👍🏽 € № ½',
];

it.each([...fonts.offered.keys()])('%s sets every script, with help', (font) => {
  expect(SAMPLES.flatMap((text) => shaped(text, font).missing)).toEqual([]);
});

describe('shaping', () => {
  it('joins Arabic letters, and does not space them out', () => {
    const [alone] = shaped('ع').glyphs;
    expect(shaped('عيد').glyphs.map(({ outline }) => outline)).not.toContain(alone!.outline);
    expect(shaped('عيد', 'anton', 0.5).width).toBe(shaped('عيد').width);
  });

  it('puts the Devanagari short i before its consonant', () => {
    const [consonant] = shaped('क').glyphs;
    expect(shaped('कि').glyphs.at(-1)!.outline).toBe(consonant!.outline);
  });

  it('runs Hebrew from the right, with its digits from the left', () => {
    expect(runs('מזל טוב 2027').map(([text]) => text)).toEqual(['2027', 'מזל טוב ']);
    expect(runs('Go שלום 12 team').map(([text]) => text)).toEqual(['Go ', '12', 'שלום ', ' ', 'team']);
  });

  it('sets a whole word in one face when one letter is lacking', () => {
    expect(runs('Nguyễn', 'graduate')).toEqual([['Nguyễn', 'roboto-slab']]);
  });

  it('takes Japanese forms for kanji beside kana', () => {
    expect([runs('直す')[0]![1], runs('直')[0]![1]]).toEqual(['noto-sans-jp', 'noto-sans-sc']);
  });

  it.each(['♥', '❤️', '💙'])('draws %s as a heart', (heart) => {
    expect(shaped(`I ${heart} NY`).glyphs.map(({ isHeart }) => isHeart)).toEqual([false, true, false, false]);
  });

  it('names the signs that no font has', () => {
    expect(() => checkSigns(['Hi ሰላ'], fonts)).toThrow(/ሰ ላ/);
  });
});

it.each([
  ['I paused my game to be here', 3, ['I paused', 'my game', 'to be here']],
  ['Good things, small packages', 2, ['Good things,', 'small packages']],
  ['One\nand then a longer one', 2, ['One', 'and then a longer one']],
  ['สุขสันต์วันเกิด', 2, ['สุขสันต์', 'วันเกิด']],
])('breaks %j into %i lines where a reader would', (text, count, lines) => {
  const words = wordsOf(text);
  expect(
    breakInto(
      words,
      count,
      words.map((word) => word.text.length),
    ),
  ).toEqual(lines);
});

it('finds a font by its name or its kind', () => {
  expect(['Great Vibes', 'script', 'Sans Serif', 'papyrus'].map((name) => fonts.find(name))).toEqual([
    'great-vibes',
    'pacifico',
    'montserrat-black',
    undefined,
  ]);
});

it('tidies spaces and keeps letters', () => {
  expect(tidy('  Zoe\u0308\t s \r\n\r\n 07 ')).toBe('Zoë s\n07');
});

it('suggests an apostrophe only where one is surely missing', () => {
  expect(apostropheHints(['worlds best dad', 'Two worlds', 'DONT stop'])).toEqual(["world's", "DON'T"]);
});
