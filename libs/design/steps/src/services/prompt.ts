import { defineAction, type Action, type Settings } from '#engine/runtime';
import { buildInput, buildPrompt } from '../prompt/build-prompt.js';
import { checkContext, checkInput } from '../prompt/check-context.js';

export function promptActions(settings: Settings): Action[] {
  return [
    defineAction('check_context', checkInput, (input, context) => checkContext(input, context, settings)),
    defineAction('build', buildInput, (input, context) => buildPrompt(input, context, settings)),
  ];
}

export { referenceLibrary } from '../prompt/references.js';
