import { z } from 'zod';
import {
  CairnError,
  hasEnded,
  isFields,
  parseOrThrow,
  questionDraft,
  type EventOf,
  type Fields,
  type JobError,
  type QuestionDraft,
} from '#engine/contracts';
import { stepState, unreadReply, unsureOf, type Job } from '../job/job.js';
import {
  childScope,
  inputOf,
  loopOf,
  place,
  questionsLeft,
  rootScope,
  selectMethod,
  stepsFrom,
  stepsWithin,
  variablesOf,
  type Placed,
  type Scope,
} from '../job/scope.js';
import { evaluate, evaluateFields, holds, type Variables } from '../language/expression.js';
import {
  isWorkStep,
  type AskStep,
  type ChildStep,
  type ConfirmStep,
  type Ending,
  type Stage,
  type Step,
} from '../language/schema.js';
import type { JobDraft } from './draft.js';
import { awaitReply, awaitRequest } from './reading.js';

/** Leaves room for the envelope under NATS's default limit of 1 MiB. */
const MAX_INPUT_BYTES = 950_000;

/** Outputs of a fork's parent, by step. They are offered only until the walk first has to stop. */
export type Reusable = ReadonlyMap<string, Fields>;

/** Where a walk over some steps came to rest. */
type Standing =
  | { at: 'done' | 'working' | 'waiting' | 'rewound' }
  | { at: 'ended'; end: Pick<EventOf<'JobEnded'>, 'status' | 'error' | 'result'> };

/** Records whatever follows from the job's state: the next steps, a question, the result, or the end. */
export function advance(draft: JobDraft, reusable: Reusable = new Map()): void {
  if (unreadReply(draft.job)) {
    awaitReply(draft);
    return;
  }
  if (hasEnded(draft.job.status)) return;
  const scope = rootScope(draft.definition, draft.job);
  const standing =
    draft.job.readWith === null ? walkScope(draft, scope, reusable) : walkRequest(draft, scope);
  if (standing.at === 'done') draft.record({ type: 'JobEnded', status: 'COMPLETED' });
  if (standing.at === 'ended') draft.record({ type: 'JobEnded', ...standing.end });
}

/** Records a step's output, and goes back if its loop says so. Tells whether it went back. */
export function complete(
  draft: JobDraft,
  placed: Placed,
  output: Fields,
  extras: Pick<EventOf<'StepCompleted'>, 'checkpoints' | 'reused'> = {},
): boolean {
  const { step, scope, path } = placed;
  const loop = 'loop' in step && !extras.reused ? step.loop : undefined;
  const { counter, left } = loopOf(draft.job, placed);
  const effects = orFail(draft, path, () => {
    if (!isWorkStep(step) || (!step.result && !loop)) return {};
    const variables = { ...variablesOf(draft.job, placed), output };
    return {
      result: step.result && evaluateFields(step.result, variables),
      goesBack: loop !== undefined && left > 0 && holds(loop.when, variables),
    };
  });
  if (!effects) return false;
  draft.record({ type: 'StepCompleted', step: path, output, result: effects.result, ...extras });
  if (!loop || !effects.goesBack) return false;
  const steps = started(draft.job, stepsFrom(draft.definition, draft.job, scope, loop.back_to));
  draft.record({ type: 'StepsRewound', steps, loop: counter });
  return true;
}

export function askQuestion(
  draft: JobDraft,
  step: string,
  question: QuestionDraft,
  checkpoints?: EventOf<'QuestionAsked'>['checkpoints'],
): void {
  // The job's id is part of it, so that an answer never fits a question of a later job.
  const id = `${draft.job.id}.${draft.job.questionsAsked + 1}`;
  draft.record({ type: 'QuestionAsked', step, question_id: id, question, checkpoints });
}

/** The paths of those steps that have left `pending`. */
export const started = (job: Job, steps: Placed[]): string[] =>
  steps.map(({ path }) => path).filter((path) => stepState(job, path).activity.kind !== 'pending');

function walkRequest(draft: JobDraft, scope: Scope): Standing {
  const error = awaitRequest(draft);
  return error ? endInFailure(draft.job, { scope, path: scope.path }, error, false) : { at: 'working' };
}

function walkScope(draft: JobDraft, scope: Scope, reusable: Reusable): Standing {
  let standing: Standing;
  do standing = walkSequence(draft, scope, scope.stages, reusable);
  while (standing.at === 'rewound');
  return standing;
}

function walkSequence(draft: JobDraft, scope: Scope, stages: readonly Stage[], reusable: Reusable): Standing {
  for (const stage of stages) {
    const standing =
      'parallel' in stage
        ? walkParallel(draft, scope, stage.parallel, stage.in_order, reusable)
        : walkStep(draft, place(scope, stage), reusable);
    if (standing.at !== 'done') return standing;
  }
  return { at: 'done' };
}

function walkParallel(
  draft: JobDraft,
  scope: Scope,
  branches: Step[],
  inOrder: string | boolean,
  reusable: Reusable,
): Standing {
  let sequential = true;
  try {
    sequential = holds(inOrder, variablesOf(draft.job, { scope, path: scope.path }));
  } catch {
    // One after another is always sound, so a condition that cannot be read costs only time.
  }
  if (sequential) return walkSequence(draft, scope, branches, reusable);
  const standings = branches.map((branch) => walkStep(draft, place(scope, branch), reusable));
  // A failed branch lets its running siblings finish, since their work may already be paid for.
  for (const at of ['rewound', 'working', 'ended', 'waiting'] as const) {
    const standing = standings.find((candidate) => candidate.at === at);
    if (standing) return standing;
  }
  return { at: 'done' };
}

function walkStep(draft: JobDraft, placed: Placed, reusable: Reusable): Standing {
  const { step, scope, path } = placed;
  if (stepState(draft.job, path).activity.kind === 'pending') {
    const ending = orFail(draft, path, () => {
      const variables = variablesOf(draft.job, placed);
      if (!holds(step.when, variables)) draft.record({ type: 'StepSkipped', step: path });
      else if ('end' in step) return endWith(step.end, variables, path);
      else begin(draft, placed, variables, reusable.get(path));
      return undefined;
    });
    if (ending) return ending;
  }

  const { activity } = stepState(draft.job, path);
  switch (activity.kind) {
    case 'completed':
    case 'skipped':
      return { at: 'done' };
    case 'running':
      return { at: 'working' };
    case 'child':
      return 'pipeline' in step ? walkChild(draft, place(scope, step), reusable) : { at: 'working' };
    case 'failed': {
      const policy = 'on_fail' in step ? step.on_fail : 'fail';
      if (policy === 'continue' && !activity.blocked) return { at: 'done' };
      const error = { code: activity.code, detail: activity.detail, step: path };
      return endInFailure(draft.job, placed, error, activity.blocked || policy === 'block');
    }
    default:
      return { at: 'waiting' };
  }
}

function begin(draft: JobDraft, placed: Placed, variables: Variables, reused: Fields | undefined): void {
  const { step, scope, path } = placed;
  if ('confirm' in step) {
    present(draft, place(scope, step), variables, reused !== undefined);
  } else if (reused) {
    complete(draft, placed, reused, { reused: true });
  } else if ('action' in step) {
    const bytes = Buffer.byteLength(JSON.stringify(evaluateFields(step.input, variables)));
    if (bytes > MAX_INPUT_BYTES) {
      const detail = `The step's input is ${bytes} bytes; the limit is ${MAX_INPUT_BYTES}. Pass large values as artifacts.`;
      throw new CairnError('step.input_too_large', detail);
    }
    draft.record({ type: 'StepStarted', step: path, status: step.status });
  } else if ('pipeline' in step) {
    const child = childScope(draft.definition, draft.job, place(scope, step));
    draft.record({
      type: 'ChildStarted',
      step: path,
      method: selectMethod(child.pipeline, inputOf(draft.job, child)),
    });
  } else if ('ask' in step) {
    askNext(draft, place(scope, step), variables);
  }
}

function askNext(draft: JobDraft, placed: Placed<AskStep>, variables: Variables): void {
  const listed = evaluate(placed.step.ask, variables);
  const questions = parseOrThrow(
    z.array(questionDraft),
    listed,
    'pipeline.expression',
    'The list of questions',
  );
  const given = draft.job.answers.filter((answer) => answer.step === placed.path);
  const open = questions.filter(({ field }) => !given.some((answer) => answer.field === field));
  const askable = Math.min(open.length, questionsLeft(draft.job, placed.scope));
  if (!open[0] || askable === 0) {
    complete(draft, placed, { answers: given.map(({ step, ...answer }) => answer) });
    return;
  }
  askQuestion(draft, placed.path, {
    ...open[0],
    missing_fields: open.map(({ field }) => field),
    position: given.length + 1,
    total: given.length + askable,
  });
}

function present(
  draft: JobDraft,
  { step, path }: Placed<ConfirmStep>,
  variables: Variables,
  wasApproved: boolean,
): void {
  const result = evaluateFields(step.confirm.result, variables);
  const message = String(evaluate(step.confirm.message, variables));
  draft.record({ type: 'ResultPresented', step: path, message, result });
  const { options } = draft.job.input;
  const isBeyondDoubt = result.approved !== false && unsureOf(draft.job).length === 0;
  if (wasApproved || (isFields(options) && options.auto_confirm === true && isBeyondDoubt)) {
    draft.record({ type: 'ResultDecided', step: path, decision: 'approve' });
  }
}

function walkChild(draft: JobDraft, placed: Placed<ChildStep>, reusable: Reusable): Standing {
  const scope = childScope(draft.definition, draft.job, placed);
  const standing = walkScope(draft, scope, reusable);
  if (standing.at !== 'done' && standing.at !== 'ended') return standing;

  for (const { path } of stepsWithin(draft.definition, draft.job, scope)) {
    const { kind } = stepState(draft.job, path).activity;
    if (kind === 'asking' || kind === 'held' || kind === 'presenting')
      draft.record({ type: 'StepSkipped', step: path });
  }
  const end = standing.at === 'ended' ? standing.end : undefined;
  if (end?.error && !end.result) {
    const { code, detail } = end.error;
    draft.record({
      type: 'StepFailed',
      step: placed.path,
      code,
      detail,
      blocked: end.status === 'BLOCKED' || undefined,
    });
  } else if (complete(draft, placed, end?.result ?? draft.job.results.get(scope.path) ?? {})) {
    return { at: 'rewound' };
  }
  return walkStep(draft, placed, reusable);
}

function endWith({ status, error, result }: Ending, variables: Variables, step: string): Standing {
  return {
    at: 'ended',
    end: {
      status,
      result: evaluateFields(result, variables),
      error: error && { code: error.code, detail: String(evaluate(error.detail, variables)), step },
    },
  };
}

function endInFailure(
  job: Job,
  placed: Pick<Placed, 'scope' | 'path'>,
  error: JobError,
  blocked: boolean,
): Standing {
  const { on_failure: ending } = placed.scope.pipeline;
  const plain = { status: blocked ? 'BLOCKED' : 'FAILED', error } as const;
  if (!ending) return { at: 'ended', end: plain };
  try {
    const result = evaluateFields(ending.result, { ...variablesOf(job, placed), error });
    return { at: 'ended', end: { status: blocked ? 'BLOCKED' : ending.status, error, result } };
  } catch {
    // The step's own failure is the one to report.
    return { at: 'ended', end: plain };
  }
}

export function resultOfStop({ definition, job }: JobDraft): Fields | undefined {
  const scope = rootScope(definition, job);
  const { on_stop: ending } = scope.pipeline;
  try {
    return ending && evaluateFields(ending.result, variablesOf(job, { scope, path: scope.path }));
  } catch {
    // No fault in a pipeline may keep its job from stopping.
    return undefined;
  }
}

/** A fault in a pipeline's expressions fails its step. It must never stop the planner from deciding. */
function orFail<T>(draft: JobDraft, step: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof CairnError)) throw error;
    draft.record({ type: 'StepFailed', step, code: error.code, detail: error.message });
    return undefined;
  }
}
