import { defineAction, type Action, type Settings } from '#engine/runtime';
import { planInput } from '../plan/make-plan.js';
import { planGeneration } from '../plan/plan-generation.js';

export function genplanActions(settings: Settings): Action[] {
  return [
    defineAction('plan_generation', planInput, (input, context) => planGeneration(input, context, settings)),
  ];
}
