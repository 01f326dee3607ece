import { defineAction, type Action, type Settings } from '#runtime';
import { planGeneration, planInput } from './image/plan-generation.js';

export function genplanActions(settings: Settings): Action[] {
  return [
    defineAction('plan_generation', planInput, (input, context) => planGeneration(input, context, settings)),
  ];
}
