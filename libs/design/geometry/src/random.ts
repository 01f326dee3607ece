import { createHash } from 'node:crypto';

export type Random = (low?: number, high?: number) => number;

/** Each purpose has its own stream, so that a change to one part of a design leaves the others alone. */
export function seeded(seed: number, purpose: string): Random {
  let state = createHash('sha256').update(`${seed}/${purpose}`).digest().readUInt32BE();
  return (low = 0, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
}
