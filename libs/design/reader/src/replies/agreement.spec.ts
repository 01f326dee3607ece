import { expect, it } from 'vitest';
import { agreed } from './agreement.js';
import { ask, type DesignReply } from './reply.js';

const setting = (text: string): DesignReply => ({
  kind: 'edit',
  operations: [{ op: 'set', layer: 'name', text }],
  wish: null,
  notDone: [],
});
const among = (...outcomes: [DesignReply, number][]) =>
  agreed(outcomes.map(([reply, chance]) => ({ reply, chance })));

it('adds up the readings that make the same design', () => {
  expect(among([setting('Max'), 0.4], [setting('Sam'), 0.3], [setting('Sam'), 0.3])).toEqual({
    reply: setting('Sam'),
    chance: expect.closeTo(0.6),
  });
});

it('counts another change against it more than a reading that leads nowhere', () => {
  const beside = (reply: DesignReply) => among([setting('Sam'), 0.7], [reply, 0.3])!.chance;
  expect(beside(ask('Which?'))).toBeGreaterThan(beside(setting('Max')));
  expect(beside(ask('Which?'))).toBeLessThan(1);
});

it('finds no change where every reading is a question', () => {
  expect(among([ask('Which?'), 1])).toBeUndefined();
});
