import type { Action, Settings } from '#engine/runtime';
import { validateMasterPlan } from '../master-plan/validate-plan.js';
import { checkReferences } from '../project/check-references.js';

export const planningActions = (settings: Settings): Action[] => [
  {
    ...validateMasterPlan(settings),
    output: ['verdict', 'scores', 'failed', 'unverified', 'checked_by', 'record'],
  },
  checkReferences,
];
