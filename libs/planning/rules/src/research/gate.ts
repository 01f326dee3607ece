import { z } from 'zod';
import type { LanguageModelEntry } from '#ai/contracts';
import { clarityOf } from './clarity.js';
import { coherenceOf } from './coherence.js';
import { depth, depthOf, SOURCES, type Depth } from './plan.js';
import { looksEnglish, opening } from './words.js';

export const gateThresholds = z.object({
  min_clarity: z.number().default(0.6),
  min_coherence: z.number().default(0.5),
  max_cost_usd: z.number().default(5),
});

export const gateDecision = z.object({
  mode: z.enum(['auto', 'plan']),
  clarity: z.number(),
  /** What judged the clarity. */
  tier: z.enum(['rules', 'embeddings']).default('rules'),
  coherence: z.number(),
  /** What carrying the research out would cost. Null when the model's price is unknown. */
  cost_usd: z.number().nullable(),
  depth,
  override: z.boolean(),
  /** What speaks for asking. An override goes ahead in spite of them. */
  reasons: z.array(z.enum(['clarity', 'coherence', 'cost', 'language', 'error'])),
  thresholds: gateThresholds,
});
export type GateDecision = z.infer<typeof gateDecision>;

export interface GateRequest {
  goal: string;
  /** The goal's sentence embedding, where the local models give one. */
  embedding?: ArrayLike<number>;
  mode: GateDecision['mode'] | null;
  depth: Depth | null;
  /** Zero with no model; null when the named one cannot be priced. */
  prices: Pick<LanguageModelEntry, 'input_usd' | 'output_usd'> | null;
  thresholds: GateDecision['thresholds'];
}

/** Assumed tokens: a source is read and noted down, and the notes are read again to write the deliverable. */
const [SOURCE_TOKENS, NOTE_TOKENS, DELIVERABLE_TOKENS] = [8000, 600, 6000];

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** Decides whether to plan at once or to ask first. The same request always gets the same decision. */
export function planGate({
  goal,
  embedding,
  mode,
  prices,
  thresholds,
  ...request
}: GateRequest): GateDecision {
  const depth = request.depth ?? depthOf(goal) ?? 'moderate';
  const sources = SOURCES[depth].max;
  const cost =
    prices &&
    rounded(
      (sources * (SOURCE_TOKENS + NOTE_TOKENS) * prices.input_usd +
        (sources * NOTE_TOKENS + DELIVERABLE_TOKENS) * prices.output_usd) /
        1e6,
    );
  const [clarity, coherence] = [rounded(clarityOf(goal, embedding)), rounded(coherenceOf(goal))];
  const against: Record<GateDecision['reasons'][number], boolean> = {
    clarity: clarity < thresholds.min_clarity,
    coherence: coherence < thresholds.min_coherence,
    cost: cost !== null && cost > thresholds.max_cost_usd,
    language: !looksEnglish(opening(goal)),
    error: cost === null,
  };
  const reasons = gateDecision.shape.reasons.element.options.filter((reason) => against[reason]);
  return {
    mode: mode ?? (reasons.length > 0 ? 'plan' : 'auto'),
    clarity,
    tier: embedding ? 'embeddings' : 'rules',
    coherence,
    cost_usd: cost,
    depth,
    override: mode !== null,
    reasons,
    thresholds,
  };
}
