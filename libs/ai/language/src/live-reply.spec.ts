import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import type { Delta } from '#engine/contracts';
import { LiveReply } from './live-reply.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function shown(pieces: string[], pauseMs: number, isWhole = true) {
  const deltas: Delta[] = [];
  const reply = new LiveReply({ delta: (piece) => deltas.push(piece) }, { role: 'r', model: 'm' });
  for (const piece of pieces) {
    reply.add(piece);
    vi.advanceTimersByTime(pauseMs);
  }
  reply.end(isWhole ? pieces.join('') : undefined);
  vi.runAllTimers();
  return deltas.map(({ offset, text }) => [offset, text]);
}

it('gathers quick words, and says where each piece stands', () => {
  expect(shown(['A', ' b', ' c', ' d', ' e'], 30)).toEqual([
    [0, 'A b'],
    [3, ' c d'],
    [7, ' e'],
  ]);
});

it('shows no reasoning, and no half of a character', () => {
  const pieces = ['\n<th', 'ink>Hm.', '</think>\n', 'Hi \ud83d', '\ude00'];
  expect(shown(pieces, 100)).toEqual([
    [0, 'Hi'],
    [2, ' 😀'],
  ]);
});

it('cuts a long reply into pieces that the bus can carry', () => {
  expect(shown([`a${'😀'.repeat(10_000)}`], 0).map(([offset]) => offset)).toEqual([0, 15_999]);
});

it('shows no more of a reply that failed', () => {
  expect(shown(['Half'], 0, false)).toEqual([]);
});
