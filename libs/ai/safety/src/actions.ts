import { safetyCheck, safetyVerdict, type SafetyVerdict, type StepOutcome } from '#engine/contracts';
import { defineAction, done, type Action, type Settings } from '#engine/runtime';
import { checkContent } from './check-content.js';
import { checkReplies, repliesCheck } from './check-replies.js';
import type { Checker } from './checkers/checker.js';
import { safetyCheckers } from './checkers/index.js';

/** `check` only reports a verdict; the gates let it decide the step. */
export function safetyActions(settings: Settings, checkers: Checker[] = safetyCheckers(settings)): Action[] {
  return [
    defineAction(
      'check',
      safetyCheck,
      async (input, context) => done(await checkContent(checkers, input, context)),
      safetyVerdict,
    ),
    defineAction(
      'gate',
      safetyCheck,
      async (input, context) => outcomeOf(await checkContent(checkers, input, context)),
      safetyVerdict,
    ),
    defineAction(
      'gate_replies',
      repliesCheck,
      async (input, context) => outcomeOf(await checkReplies(checkers, input, context)),
      safetyVerdict,
    ),
  ];
}

function outcomeOf(verdict: SafetyVerdict): StepOutcome {
  const { action, detail } = verdict;
  if (action === 'block') return { kind: 'blocked', code: 'safety_blocked', detail };
  return action === 'review'
    ? { kind: 'review', code: 'safety_review', detail, output: verdict }
    : done(verdict);
}
