import { defineAction, type Action, type Settings } from '#runtime';
import { planInput } from './image/make-plan.js';
import { planGeneration } from './image/plan-generation.js';
import { planningActions } from './planning/actions.js';

export function genplanActions(settings: Settings): Action[] {
  return [
    defineAction('plan_generation', planInput, (input, context) => planGeneration(input, context, settings)),
    ...planningActions(settings),
  ];
}
