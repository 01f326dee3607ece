import { z } from 'zod';
import type { GateVerdict } from '#design/contracts';
import { safetyVerdict, type Fields, type SafetyVerdict, type StepOutcome } from '#engine/contracts';
import { done, type StepContext } from '#engine/runtime';
import type { Scored } from './score.js';

/** What both gates take from the job's earlier safety checks. */
export const earlierSafety = z.object({
  /** Categories that an operator has released. They tag the job and do not hold it again. */
  released: z.array(z.string()).default([]),
  /** Categories that only tagged it. They are carried along, and release nothing. */
  tags: z.array(z.string()).default([]),
  /** What they could not judge, which the result must still list. */
  unverified: z.array(z.string()).default([]),
});
export type EarlierSafety = z.infer<typeof earlierSafety>;

export async function checkPolicy(
  context: StepContext,
  phase: 'prompt_eval' | 'result_eval',
  content: { texts: string[]; images: string[] },
  { released, tags, unverified }: EarlierSafety,
): Promise<SafetyVerdict> {
  const verdict = await context.invoke('safety.check', { ...content, released }, safetyVerdict);
  const { action, categories, checked_by, detail } = verdict;
  if (action === 'block' || action === 'review') {
    context.checkpoint(
      `evaluator_v2.${phase}.policy_fail`,
      { action, categories, checked_by, detail },
      'warning',
    );
  }
  return {
    ...verdict,
    categories: unique(released, tags, categories),
    held: unique(released, verdict.held ?? []),
    unverified: unique(unverified, verdict.unverified),
  };
}

export function gateVerdictOf(scored: Scored, checkedBy: string[], policy: SafetyVerdict): GateVerdict {
  return {
    ...scored,
    unverified: unique(scored.unverified, policy.unverified),
    checked_by: unique(checkedBy, policy.checked_by),
    safety_tags: policy.categories,
    held: policy.held ?? [],
    warnings: [],
  };
}

export const blockedBy = ({ detail }: SafetyVerdict): StepOutcome => ({
  kind: 'blocked',
  code: 'safety_blocked',
  detail,
});

export function doneOrHeld({ action, detail }: SafetyVerdict, output: Fields): StepOutcome {
  return action === 'review' ? { kind: 'review', code: 'safety_review', detail, output } : done(output);
}

export const unique = (...lists: string[][]): string[] => [...new Set(lists.flat())];
