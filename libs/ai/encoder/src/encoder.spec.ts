import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { encode, type TaggedWord } from './encoder.js';
import { READER, readIntent } from './intent.js';
import { readVocabulary } from './model-files.js';
import { spansOf, taggingsOf } from './spans.js';
import { inputOf } from './word-pieces.js';
import { wordsOf } from './words.js';

describe('words and pieces', () => {
  it('points each word at its own characters, in order', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (text) => {
        let end = 0;
        for (const word of wordsOf(text)) {
          expect(word.start).toBeGreaterThanOrEqual(end);
          expect(text.slice(word.start, (end = word.end))).toBe(word.text);
        }
      }),
    );
  });

  it("gives the base model's ids", async () => {
    const { ids, firsts } = inputOf(wordsOf('Héllo, embeddings'), await readVocabulary(), 128);
    expect(ids).toEqual([101, 7592, 1010, 7861, 8270, 4667, 2015, 102]);
    expect(firsts).toEqual([1, 2, 3]);
  });

  it('keeps case and quotation marks as shapes, and takes no inch mark for a quote', () => {
    const words = wordsOf('3" be Be BE "be"');
    expect(new Set(words.slice(2, 5).map(({ shape }) => shape[0])).size).toBe(3);
    expect(words.map(({ shape }) => shape[1])).toEqual([0, 0, 0, 0, 0, 1, 1, 1]);
  });
});

describe('encode', () => {
  it('tags every word of a long text once, across windows', async () => {
    const text = Array.from({ length: 150 }, (_, at) => `fox ${at}`).join(' ');
    const { words, windows, isWhole } = await encode(READER, text, 10);
    expect([isWhole, windows.length > 1]).toEqual([true, true]);
    expect(words.map((word) => word.text).join(' ')).toBe(text);
    for (const { tags } of words) expect(Object.values(tags.line!).reduce((a, b) => a + b)).toBeCloseTo(1);
  });

  it('gives texts that come at once what it gives each alone', async () => {
    const texts = Array.from({ length: 20 }, (_, at) => `${'red '.repeat(at % 5)}fox number ${at}`);
    const together = await Promise.all(texts.map((text) => encode(READER, text)));
    for (const [at, text] of texts.entries()) expect(together[at]).toEqual(await encode(READER, text));
  });

  it('stops at the last window, and says so', async () => {
    const { windows, isWhole } = await encode(READER, '!'.repeat(10_000), 2);
    expect([windows.length, isWhole]).toEqual([2, false]);
  });

  it('names a model that is missing', async () => {
    await expect(encode('absent', 'hi')).rejects.toThrow(/assets\/encoder\/absent\./);
  });
});

describe('spansOf', () => {
  const tagged = (...rows: number[][]) =>
    rows.map(([O, B, I]) => ({ tags: { x: { O, 'B-a': B, 'I-a': I } } }) as unknown as TaggedWord);

  it('begins no span in its middle, and gives the chance among the possible taggings', () => {
    const { spans, chance } = spansOf(tagged([0.1, 0.3, 0.6], [0.2, 0, 0.8]), 'x');
    expect(spans).toEqual([{ label: 'a', from: 0, to: 2 }]);
    expect(chance).toBeCloseTo(0.24 / (0.24 + 0.06 + 0.02), 4);
  });

  it('gives the next likeliest taggings too', () => {
    const taggings = taggingsOf(tagged([0.1, 0.3, 0.6], [0.2, 0, 0.8]), 'x', 2);
    expect(taggings.map(({ spans }) => spans[0]?.to)).toEqual([2, 1]);
    expect(taggings[1]!.chance).toBeCloseTo(0.06 / (0.24 + 0.06 + 0.02), 4);
  });

  it('obeys a constraint against the odds', () => {
    expect(spansOf(tagged([1, 0, 0]), 'x', (_, tag) => tag !== 'O').spans).toHaveLength(1);
  });
});

describe('readIntent', () => {
  it.each([
    ['yes please', 'approve'],
    ['I approve', 'approve'],
    ['Abort this plan', 'reject'],
    ['thanks!', 'courtesy'],
    ['try again', 'retry'],
    ['OK, но убери второй шаг', 'change'],
    ['Add a step for testing', 'change'],
    ['change the amount to 900 dollars', 'change'],
    ['Sell coffee too', 'change'],
    ['run it', 'run'],
    ['go ahead and run it', 'run'],
    ['Looks good. Please carry out the research.', 'run'],
    ['go ahead', 'approve'],
    ['run it again', 'retry'],
    ['', 'unclear'],
  ])('%s is %s', async (message, intent) =>
    expect(await readIntent(message)).toEqual({ intent, sure: true }),
  );

  it.each([
    'I wanted it happy',
    'yes, but without the second step',
    'no, make it blue',
    'should I approve?',
    'almost perfect',
    'do not cancel',
    'omg',
    'oh no',
    'right',
    'yes, unless it costs more',
    'done?',
    'run it, but skip the second search',
    'what would it cost to run it?',
    'let me run it by my manager',
    'go ahead once legal has read it',
    `${'yes, '.repeat(200)}but drop step two`,
  ])('takes no decision from %s', async (message) => {
    expect(['approve', 'run', 'reject']).not.toContain((await readIntent(message)).intent);
  });
});
