import { designSettings, printerNamed } from '#design/contracts';
import { cpuBound, defineAction, type Action, type Settings } from '#engine/runtime';
import { planInput } from '../plan/make-plan.js';
import { planGeneration } from '../plan/plan-generation.js';
import { printersFor } from '../print/printers.js';

export function genplanActions(settings: Settings): Action[] {
  // A wrong setting stops the service as it starts, not each job later.
  const { printer } = designSettings(settings);
  if (printer !== undefined) printerNamed(printer, printersFor(settings));
  return [
    defineAction('plan_generation', planInput, (input, context) => planGeneration(input, context, settings), [
      'complexity',
      'genflow',
      'model_id',
      'pipeline',
      'estimated_cost_usd',
      'is_valid',
      'planned_by',
      'warnings',
    ]),
  ].map(cpuBound);
}
