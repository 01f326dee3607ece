// What a step is given. While that stays the same, what the step has done can be used again.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { isFields, type Fields } from '#engine/contracts';
import type { Job } from '../job/job.js';
import { variablesOf, type Placed } from '../job/scope.js';
import { evaluate, holds } from '../syntax/expression.js';
import { withoutStrings } from '../syntax/faults.js';
import { stepsAtAnyDepth, type EachStep, type Step } from '../syntax/schema.js';

export const hashOf = (given: unknown): string =>
  createHash('sha256').update(JSON.stringify(given)).digest('base64url').slice(0, 22);

export function givenTo(job: Job, placed: Placed): unknown {
  const { step } = placed;
  try {
    const variables = variablesOf(job, placed);
    if (!holds(step.when, variables)) return 'skipped';
    if ('ask' in step) return evaluate(step.ask, variables);
    if ('each' in step) return givenToItems(job, { ...placed, step });
    if ('wait' in step) return ['wait', step.wait.signal];
    if (!('input' in step)) return 'reached';
    return ['action' in step ? step.action : step.pipeline, evaluate(step.input, variables)];
  } catch {
    return 'unreadable';
  }
}

/** A job that ran out of money is resumed with more, which must not count as another request. */
function withoutBudget(input: unknown): unknown {
  if (!isFields(input) || !isFields(input.options)) return input;
  return { ...input, options: { ...input.options, budget_usd: undefined } };
}

export const isSameRequest = (one: Fields, other: Fields): boolean =>
  isDeepStrictEqual(withoutBudget(one), withoutBudget(other));

/** What decides an item's output. Timeouts, retries and descriptions do not. */
const WIRING = new Set(['id', 'when', 'action', 'pipeline', 'input', 'ask', 'wait', 'loop']);

function wiringOf(step: Step): Fields {
  const wiring = Object.fromEntries(Object.entries(step).filter(([key]) => WIRING.has(key)));
  if ('each' in step) return { ...wiring, each: [step.each.in, step.each.as, step.each.keep] };
  // A child pipeline inherits these.
  return 'pipeline' in step
    ? { ...wiring, inherits: 'input.message input.mode input.edits input.base' }
    : wiring;
}

/** A hash of an `each` step's list, of its steps, and of all that they read from outside their item. */
export function givenToItems(job: Job, placed: Placed<EachStep>): string {
  const { step } = placed;
  const { budget_left_usd, round, ...variables } = variablesOf(job, placed);
  const outside = { ...variables, input: withoutBudget(variables.input) };
  const wiring = stepsAtAnyDepth([step]).map((it) =>
    wiringOf(it === step ? { ...step, loop: undefined } : it),
  );
  const chains = stringsIn(wiring.slice(1))
    .concat(stringsIn([step.each.keep, step.each.instead]))
    .flatMap((text) => withoutStrings(text).match(/(?<![\w.?])[a-z]\w*(?:\.\??\w+\b(?!\())*/g) ?? []);
  const read = [...new Set(chains)].map((chain) => valueAt(outside, chain.split(/\.\??/)));
  return hashOf([evaluate(step.each.in, variablesOf(job, placed)), wiring, read]);
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) || isFields(value) ? Object.values(value).flatMap(stringsIn) : [];
}

function valueAt(value: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined || !isFields(value)) return typeof value === 'bigint' ? Number(value) : value;
  return Object.hasOwn(value, key) ? valueAt(value[key], rest) : undefined;
}
