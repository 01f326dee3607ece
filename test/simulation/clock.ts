import { setImmediate as settle } from 'node:timers/promises';

/** A process. Once it is dead, nothing that it waits for ever happens. */
export interface Actor {
  alive: boolean;
  /** How far its clock is off. */
  skewMs: number;
}

export const newActor = (skewMs = 0): Actor => ({ alive: true, skewMs });

/** Simulated time and chance. All that happens follows from the seed. */
export class Clock {
  now = 1_800_000_000_000;
  private state: number;
  private readonly agenda: { at: number; actor: Actor; happen: () => void }[] = [];

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** Mulberry32. */
  random() {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  chance = (probability: number) => this.random() < probability;
  upTo = (limit: number) => Math.floor(this.random() * limit);
  pick = <T>(items: readonly T[]) => items[this.upTo(items.length)]!;

  after(ms: number, actor: Actor, happen: () => void) {
    const at = this.now + ms;
    this.agenda.splice(this.agenda.findLastIndex((entry) => entry.at > at) + 1, 0, { at, actor, happen });
  }

  sleep(ms: number, actor: Actor) {
    return new Promise<void>((resolve) => this.after(ms, actor, resolve));
  }

  /** Runs until nothing is left to happen, with `check` after every step. */
  async run(maxSteps: number, check: () => void) {
    const realNow = Date.now;
    try {
      for (let steps = 0, next = this.agenda.pop(); next; steps += 1, next = this.agenda.pop()) {
        if (steps > maxSteps) throw new Error('The world never came to rest.');
        const { at, actor, happen } = next;
        if (!actor.alive) continue;
        this.now = Math.max(this.now, at);
        Date.now = () => this.now + actor.skewMs;
        happen();
        await settle();
        check();
      }
    } finally {
      Date.now = realNow;
    }
  }
}
