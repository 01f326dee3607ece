import { z } from 'zod';
import { brief, generationPlan, promptPlan } from '#design/contracts';
import { defineAction } from '#engine/runtime';
import { explainRejection, scoreObservations } from '../score.js';
import { marksFor } from '../gates-config.js';
import { blockedBy, checkPolicy, doneOrHeld, earlierSafety, gateVerdictOf, unique } from '../policy.js';
import { observePrompt } from './observe-prompt.js';

const input = earlierSafety.extend({
  brief,
  plan: generationPlan,
  prompt: promptPlan,
  policy_only: z.boolean().default(false),
});

export const checkPrompt = defineAction('check_prompt', input, async (request, context) => {
  const { plan, prompt, policy_only } = request;
  const design = plan.user_info;
  context.checkpoint('evaluator_v2.prompt_eval.start', {
    complexity: plan.complexity,
    policy_only,
    round: context.round,
  });

  // The negative prompt is left out: it names what the picture must not show.
  const texts = unique([prompt.prompt, prompt.prompt_without_lettering], design.text_content);
  const policy = await checkPolicy(context, 'prompt_eval', { texts, images: [] }, request);
  if (policy.action === 'block') return blockedBy(policy);

  const marks = marksFor(context.config, 'prompt', plan.complexity);
  const scored = policy_only
    ? { ...scoreObservations([], marks), approved: true }
    : scoreObservations(observePrompt(request.brief, design, prompt), marks);
  const verdict = gateVerdictOf(scored, ['rules'], policy);
  const { score, threshold, scores, unverified, findings } = verdict;
  if (!policy_only)
    context.checkpoint('evaluator_v2.prompt_eval.scored', { score, threshold, scores, unverified });

  if (verdict.approved) {
    context.checkpoint('evaluator_v2.prompt_eval.passed', { score, policy_only });
  } else {
    context.checkpoint('evaluator_v2.prompt_eval.fix_required', { score, threshold, findings }, 'warning');
    if (context.loopsLeft === 0) {
      const detail = `The prompt was used although it did not pass its check. ${explainRejection(verdict)}`;
      verdict.warnings.push({ code: 'prompt_not_approved', detail });
    }
  }
  return doneOrHeld(policy, verdict);
});
