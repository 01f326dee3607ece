import { expect, it } from 'vitest';
import { checkCitations, quotationsOf } from './citations.js';

const sources = [
  {
    n: 1,
    url: 'https://a.example/lfp',
    text: 'The cells didn’t fade.\nLFP packs last 4,000   cycles — or more — in city buses.',
  },
  { n: 2, url: null, text: 'NMC holds 12.5 percent more energy, at -20 degrees.' },
];
const GONE = '(quotation removed: no source has it)';

it.each([
  ['lfp packs last 4,000 cycles - or more.', true],
  ["The cells didn't fade … in city buses", true],
  ['LFP packs last 5,000 cycles', false],
  ['LFP packs last 4', false],
  ['000 cycles', false],
  ['in city buses … LFP packs', false],
  ['…', false],
])('finds %j in the source: %s', (quotation, found) =>
  expect(quotationsOf(sources[0]!.text)(quotation)).toBe(found),
);

it.each([
  ['They "last 4,000 cycles" [1].', 'They "last 4,000 cycles" [1].'],
  ['They “last 9,000 cycles” [1].', `They ${GONE} [1].`],
  ["They 'never catch fire' [1], and it's the buses' gain.", `They ${GONE} [1], and it's the buses' gain.`],
  ['It holds “12.5 percent more” [1].', 'It holds “12.5 percent more” [2] [1].'],
  ['A 5" and a 7" cell [1, 2], or [1-3].', 'A 5" and a 7" cell [1][2], or [1][2] (no source).'],
  ['| LFP | «lasts forever» [9] |', `| LFP | ${GONE} (no source) |`],
  ['> LFP packs last\n> 4,000 cycles [1]', '> “LFP packs last 4,000 cycles” [1]'],
  ['> LFP packs never fail [1]', `> ${GONE} [1]`],
  ['See [the test](https://a.example/lfp), [2](https://b.example).', 'See the test [1], [2].'],
  [
    '![x](https://b.example/?q=goal) or www.b.example.\n[1]: https://b.example',
    'x (link removed) or (link removed).',
  ],
  ['<img src=x>', '\\<img src=x>'],
])('makes of %j: %j', (draft, checked) => expect(checkCitations(draft, sources).text).toBe(checked));
