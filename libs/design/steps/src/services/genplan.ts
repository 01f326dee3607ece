import { designSettings } from '#design/contracts';
import { defineAction, type Action, type Settings } from '#engine/runtime';
import { planInput } from '../plan/make-plan.js';
import { planGeneration } from '../plan/plan-generation.js';

export function genplanActions(settings: Settings): Action[] {
  // A wrong setting stops the service as it starts, not each job later.
  designSettings(settings);
  return [
    defineAction('plan_generation', planInput, (input, context) => planGeneration(input, context, settings)),
  ];
}
