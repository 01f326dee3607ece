import { askModel, callHttp } from '#ai/actions';
import { safetyActions } from '#ai/safety';
import { CairnError, isFields } from '#engine/contracts';
import { actionsOf, done, type Action, type Settings } from '#engine/runtime';
import * as assembly from '#planning/steps/assembly';
import * as evaluator from '#planning/steps/evaluator';
import * as genplan from '#planning/steps/genplan';
import * as prompt from '#planning/steps/prompt';
import { play, type TestOptions } from './options.js';

/** By `service.action`: Cairn's actions on text, the workers' over those, and the scripted ones over all. */
export function actionsFor(
  { workers = [], actions = {} }: TestOptions,
  settings: Settings,
): Map<string, Action> {
  const builtIn = Object.entries({
    genplan: [askModel(settings), ...genplan.planningActions(settings)],
    assembly: [callHttp(settings), ...assembly.planningActions],
    prompt: prompt.planningActions(settings),
    evaluator: evaluator.planningActions(settings),
    safety: safetyActions(settings),
  }).flatMap(([service, own]) => own.map((action) => [`${service}.${action.name}`, action] as const));
  const all = new Map<string, Action>([...builtIn, ...actionsOf(workers, settings)]);

  for (const [name, script] of Object.entries(actions)) {
    const run: Action['run'] = async (input) => {
      const output = (await play(script, isFields(input) ? input : {})) ?? {};
      if (isFields(output)) return done(output);
      throw new CairnError('step.invalid_outcome', `The script for ${name} must give an object.`);
    };
    all.set(name, { name, ...all.get(name), run });
  }
  return all;
}
