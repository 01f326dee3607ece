import { describe, expect, it } from 'vitest';
import { asSaved, drawn, LOGO, NAVY, ORANGE, photo, printed } from '../testing/logos.js';
import { reduceToInks } from './reduce-to-inks.js';

const WHITE = '#ffffff';

describe.each(Object.entries(asSaved))('a dark logo saved as %s', (_, save) => {
  it('keeps every part in white on navy, with a gap where two colours touch', async () => {
    const paths = await reduceToInks(await save(), { inks: [WHITE], ground: NAVY, finest: 6 });
    expect(paths.map(({ ink }) => ink)).toEqual([WHITE]);
    expect(paths[0]!.d).toMatch(/^[MLQZ\d. ]+$/);
    const { hex } = await printed(paths, NAVY);
    const [ring, block, counter, gap, outside] = [75, 300, 150, 250, 20].map((x) => hex(x, 150));
    expect([ring, block]).toEqual([WHITE, WHITE]);
    expect([counter, gap, outside]).toEqual([NAVY, NAVY, NAVY]);
    // The hairline is widened to the finest mark.
    expect([347, 350].map((y) => hex(200, y))).toEqual([WHITE, WHITE]);
  });

  it('gives each colour its nearest ink, and no place to two', async () => {
    const paths = await reduceToInks(await save(), { inks: [ORANGE, '#000000'], ground: WHITE, finest: 1 });
    const { hex } = await printed(paths, WHITE);
    expect([hex(75, 150), hex(300, 150)]).toEqual(['#000000', ORANGE]);
    const [a, b] = await Promise.all(paths.map(({ d }) => printed([{ ink: WHITE, d }], '#000')));
    expect(a!.data.filter((value, at) => at % 4 === 0 && value + b!.data[at]! > 400)).toHaveLength(0);
  });
});

it('knocks a letter out of its badge, and fills its counter again', async () => {
  const badge = `<circle cx="200" cy="200" r="180" fill="#c22"/>
    <circle cx="200" cy="200" r="60" fill="none" stroke="#fd0" stroke-width="40"/>`;
  const paths = await reduceToInks(await drawn(badge).png().toBuffer(), {
    inks: [WHITE],
    ground: NAVY,
    finest: 1,
  });
  const { hex } = await printed(paths, NAVY);
  expect([60, 140, 200].map((x) => hex(x, 200))).toEqual([WHITE, NAVY, WHITE]);
});

it('traces a large logo in its own coordinates', async () => {
  const large = await drawn(LOGO, 2000).png().toBuffer();
  const [path] = await reduceToInks(large, { inks: [WHITE], ground: NAVY, finest: 1 });
  expect(Math.max(...path!.d.match(/[\d.]+/g)!.map(Number))).toBeCloseTo(1750, -1);
});

it.each([
  [WHITE, '#000000', 1],
  ['#000000', WHITE, 1],
  [WHITE, '#000000', 8],
  ['#000000', WHITE, 8],
])('prints a photo as a positive in %s on %s with marks from %i pixels', async (ink, ground, finest) => {
  const { at } = await printed(await reduceToInks(await photo(), { inks: [ink], ground, finest }), ground);
  const lightness = (x: number) =>
    Array.from({ length: 400 }, (_, y) => at(x, y)[0]!).reduce((a, b) => a + b) / 400;
  expect(lightness(40)).toBeLessThan(70);
  expect(lightness(360)).toBeGreaterThan(185);
});

it('names what is wrong with the inks', async () => {
  await expect(reduceToInks(await photo(), { inks: [], ground: WHITE, finest: 1 })).rejects.toThrow(
    'at least one ink',
  );
  await expect(reduceToInks(await photo(), { inks: ['inky'], ground: WHITE, finest: 1 })).rejects.toThrow(
    '"inky" is not a colour',
  );
});
