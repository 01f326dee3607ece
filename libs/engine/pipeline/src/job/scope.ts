import { CairnError, isFields, REPLY_STEP, REQUEST_STEP, type Answer, type Fields } from '#engine/contracts';
import { evaluateFields, holds, type Variables } from '../syntax/expression.js';
import {
  flatten,
  withDefaults,
  type ActionStep,
  type ChildStep,
  type Definition,
  type EachStep,
  type Pipeline,
  type Stage,
  type Step,
} from '../syntax/schema.js';
import { itemsOf } from './evolve-items.js';
import { itemPath } from './items.js';
import { roundUsd, scopePathOf, spentUsd, stepState, type Job } from './job.js';

/** Steps that a job runs together: its own pipeline, a child nested in a step, or one item of an `each`. */
export interface Scope {
  /** Empty for the job's own pipeline. */
  path: string;
  pipeline: Pipeline;
  stages: readonly Stage[];
  /** The step that runs this scope as a child. */
  parent: Placed<ChildStep> | null;
  item?: { of: Placed<EachStep>; index: number };
}

/** A step in its scope. */
export interface Placed<Kind extends Step = Step> {
  step: Kind;
  scope: Scope;
  path: string;
}

export const place = <Kind extends Step>(scope: Scope, step: Kind): Placed<Kind> => ({
  step,
  scope,
  path: scope.path ? `${scope.path}/${step.id}` : step.id,
});

export function pipelineIn(definition: Definition, name: string): Pipeline {
  const pipeline = definition.pipelines[name];
  if (!pipeline) throw new Error(`The stored definition lacks the pipeline "${name}".`);
  return pipeline;
}

export function selectMethod(pipeline: Pipeline, input: Fields): string {
  const found = Object.entries(pipeline.methods).find(([, method]) => holds(method.when, { input }));
  if (!found) throw new CairnError('pipeline.expression', 'No method of the pipeline applies.');
  return found[0];
}

export function rootScope(definition: Definition, job: Job): Scope {
  const pipeline = pipelineIn(definition, job.pipeline);
  return { path: '', pipeline, stages: pipeline.methods[job.method]?.steps ?? [], parent: null };
}

/** Until the child has started and chosen its method, its scope has no steps. */
export function childScope(definition: Definition, job: Job, parent: Placed<ChildStep>): Scope {
  const pipeline = pipelineIn(definition, parent.step.pipeline);
  const stages = pipeline.methods[stepState(job, parent.path).method ?? '']?.steps ?? [];
  return { path: parent.path, pipeline, stages, parent };
}

export function itemScope(job: Job, of: Placed<EachStep>, index: number): Scope {
  const path = itemPath(of.path, itemsOf(job, of.path), index);
  return { path, pipeline: of.scope.pipeline, stages: of.step.steps, parent: null, item: { of, index } };
}

/** The scope of the child that a step runs, or those of its open items. */
function scopesUnder(definition: Definition, job: Job, { scope, step, path }: Placed): Scope[] {
  if ('pipeline' in step) return [childScope(definition, job, place(scope, step))];
  if (!('each' in step)) return [];
  return (stepState(job, path).items?.open ?? []).map((index) => itemScope(job, place(scope, step), index));
}

/** The steps of some stages in order, each followed by the steps of its child or of its open items. */
export function stepsWithin(definition: Definition, job: Job, scope: Scope, stages = scope.stages): Placed[] {
  return flatten(stages).flatMap((step) => {
    const placed = place(scope, step);
    return [
      placed,
      ...scopesUnder(definition, job, placed).flatMap((it) => stepsWithin(definition, job, it)),
    ];
  });
}

export const allSteps = (definition: Definition, job: Job): Placed[] =>
  stepsWithin(definition, job, rootScope(definition, job));

export const isReadingStep = (path: string): boolean => path === REQUEST_STEP || path === REPLY_STEP;

/** The time is room for a safety check and a language model, each at the longest that may be set. */
const readingStep = (job: Job, id: string): ActionStep => ({
  id,
  action: (id === REPLY_STEP ? job.replies.at(-1)?.received.action : job.readWith) ?? '',
  input: {},
  todo: false,
  asks: false,
  timeout: '5m',
  max_retries: 2,
  on_fail: 'fail',
});

export function findStep(definition: Definition, job: Job, path: string): Placed {
  if (isReadingStep(path)) return place(rootScope(definition, job), readingStep(job, path));
  const found = descend(definition, job, rootScope(definition, job), path.split('/'));
  if (!found) throw new Error(`The job ${job.id} has no step "${path}".`);
  return found;
}

function descend(
  definition: Definition,
  job: Job,
  scope: Scope,
  [id, ...rest]: string[],
): Placed | undefined {
  const step = flatten(scope.stages).find((candidate) => candidate.id === id);
  if (!step || rest.length === 0) return step && place(scope, step);
  if ('pipeline' in step)
    return descend(definition, job, childScope(definition, job, place(scope, step)), rest);
  if (!('each' in step)) return undefined;
  const [item = '', ...inside] = rest;
  return descend(definition, job, itemScope(job, place(scope, step), Number.parseInt(item)), inside);
}

/** A step or a group, and all that comes after it in its scope. Parallel siblings come neither before nor after. */
export function stepsFrom(definition: Definition, job: Job, scope: Scope, id: string): Placed[] {
  const whole = scope.stages.findIndex((stage) => stage.id === id);
  if (whole >= 0) return stepsWithin(definition, job, scope, scope.stages.slice(whole));
  const index = scope.stages.findIndex((stage) => flatten([stage]).some((step) => step.id === id));
  const first = flatten(scope.stages).filter((step) => step.id === id);
  return stepsWithin(definition, job, scope, [...first, ...scope.stages.slice(index + 1)]);
}

/** What a scope's expressions see as `input`. */
export function inputOf(job: Job, { parent, item, pipeline }: Scope): Fields {
  if (item) return inputOf(job, item.of.scope);
  if (!parent) return job.input;
  const { message, mode, edits, base } = inputOf(job, parent.scope);
  const given = evaluateFields(parent.step.input, variablesOf(job, parent));
  const options = withDefaults(pipeline.options, isFields(given.options) ? given.options : {});
  return { message, mode, edits, base, context: {}, ...given, options };
}

interface InScope extends Variables {
  steps: Fields;
  answers: Answer[];
}

/** What expressions can read. A step that has no output yet is null. */
export function variablesOf(job: Job, { scope, path }: Pick<Placed, 'scope' | 'path'>): InScope {
  const steps: Fields = {};
  for (const step of flatten(scope.stages)) steps[step.id] = stepState(job, place(scope, step).path).output;
  const answers = job.answers.filter((answer) => scopePathOf(answer.step) === scope.path);
  const { round } = stepState(job, path);
  if (scope.item) {
    const { of, index } = scope.item;
    const outer = variablesOf(job, of);
    const { list } = itemsOf(job, of.path);
    // CEL's whole numbers are BigInts.
    const item = { index: BigInt(index), [of.step.each.as]: list ? list[index] : BigInt(index) };
    return {
      ...outer,
      ...item,
      steps: { ...outer.steps, ...steps },
      answers: [...outer.answers, ...answers],
      round,
    };
  }
  return {
    input: inputOf(job, scope),
    steps,
    answers,
    result: job.results.get(scope.path) ?? {},
    round,
    budget_left_usd: roundUsd(job.budgetUsd - spentUsd(job)),
    metadata: job.metadata,
  };
}

/** The counter that a step's loop spends, and how many rounds are left on it. */
export function loopOf(job: Job, { step, scope, path }: Placed): { counter: string; left: number } {
  const limit = 'loop' in step ? (step.loop?.limit ?? 0) : 0;
  const counter = typeof limit === 'string' ? `${scope.path}#${limit}` : path;
  const rounds = typeof limit === 'string' ? (scope.pipeline.loop_limits[limit] ?? 0) : limit;
  return { counter, left: Math.max(0, rounds - (job.loops.get(counter) ?? 0)) };
}

export const questionsLeft = (job: Job, scope: Scope): number =>
  job.input.mode === 'auto' ? 0 : Math.max(0, scope.pipeline.max_questions - job.questionsAsked);

/** The step from which an edit of the job's result reruns, where its pipeline names one. */
export function editPointOf(definition: Definition, job: Job): string | undefined {
  const points = allSteps(definition, job).flatMap(({ step, scope, path }) => {
    const from =
      'confirm' in step && stepState(job, path).activity.kind !== 'pending' && step.confirm.edit_from;
    return from ? [scope.path ? `${scope.path}/${from}` : from] : [];
  });
  return points.at(-1);
}
