import type { Action, Settings } from '#runtime';
import { checkPrompt } from './image/prompt/check-prompt.js';
import { checkResult } from './image/result/check-result.js';
import { resultInspectors } from './image/result/inspectors.js';
import { validateMasterPlan } from './planning/validate-plan.js';

export function evaluatorActions(settings: Settings): Action[] {
  return [checkPrompt, checkResult(resultInspectors(settings)), validateMasterPlan(settings)];
}
