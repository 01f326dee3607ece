import { defineAction, type Action, type Settings } from '#runtime';
import { buildInput, buildPrompt } from './image/build-prompt.js';
import { checkContext, checkInput } from './image/check-context.js';
import { planningActions } from './planning/actions.js';

export function promptActions(settings: Settings): Action[] {
  return [
    defineAction('check_context', checkInput, (input, context) => checkContext(input, context, settings)),
    defineAction('build', buildInput, (input, context) => buildPrompt(input, context, settings)),
    ...planningActions(settings),
  ];
}
