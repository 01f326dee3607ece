// Readings differ in many ways that do not matter. What matters is whether they would make the same design.
import type { DesignReply } from './reply.js';

export interface Outcome {
  reply: DesignReply;
  chance: number;
}

/** The weight of a reading that ends in a question. */
const IDLE = 0.3;

const effectOf = (reply: DesignReply): string | undefined => {
  if (reply.kind !== 'edit') return reply.kind === 'unclear' ? undefined : JSON.stringify(reply);
  return JSON.stringify([reply.operations.map((it) => JSON.stringify(it)).sort(), reply.wish !== null]);
};

/**
 * The change that most of the readings come to, with its share of them. A reading that makes another change counts
 * against it in full. One that cannot be carried out is more likely a misreading, and counts for less.
 */
export function agreed(outcomes: Outcome[]): Outcome | undefined {
  const byEffect = new Map<string, Outcome>();
  let total = 0;
  for (const { reply, chance } of outcomes) {
    const effect = effectOf(reply);
    total += effect === undefined ? chance * IDLE : chance;
    if (effect === undefined) continue;
    const earlier = byEffect.get(effect) ?? { reply, chance: 0 };
    byEffect.set(effect, { ...earlier, chance: earlier.chance + chance });
  }
  const [best] = [...byEffect.values()].sort((a, b) => b.chance - a.chance);
  return best && { ...best, chance: best.chance / total };
}
