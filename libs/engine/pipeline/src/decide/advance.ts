import { CairnError, decision, hasEnded, type Fields, type JobError, type Warning } from '#engine/contracts';
import { stepState, unreadReply, type Job } from '../job/job.js';
import {
  childScope,
  inputOf,
  place,
  rootScope,
  selectMethod,
  variablesOf,
  type Placed,
  type Scope,
} from '../job/scope.js';
import { evaluate, evaluateFields, holds, type Variables } from '../syntax/expression.js';
import type { ChildStep, Ending, Stage, Step } from '../syntax/schema.js';
import { complete, orFail } from './completion.js';
import type { JobDraft } from './draft.js';
import { beginEach, walkItems } from './fan-out.js';
import { askNext, present } from './person-steps.js';
import { awaitReply, awaitRequest } from './reading.js';
import { callOff, standingOfAll, type Standing } from './standing.js';
import { beginWait, endWait } from './waits.js';

/** Leaves room for the envelope under NATS's default limit of 1 MiB. */
const MAX_INPUT_BYTES = 950_000;

/** Outputs of a fork's parent, by step. They are offered only until the walk first has to stop. */
export type Reusable = ReadonlyMap<string, Reused>;

export interface Reused {
  output: Fields;
  warnings: Warning[];
}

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
  return standingOfAll(branches.map((branch) => walkStep(draft, place(scope, branch), reusable)));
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
    case 'each': {
      const walkItem = (item: Scope): Standing => walkScope(draft, item, reusable);
      const standing = 'each' in step ? walkItems(draft, place(scope, step), walkItem) : undefined;
      return standing ?? walkStep(draft, placed, reusable);
    }
    case 'waiting':
      return endWait(draft, placed, activity.until) ?? walkStep(draft, placed, reusable);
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

function begin(draft: JobDraft, placed: Placed, variables: Variables, reused: Reused | undefined): void {
  const { step, scope, path } = placed;
  if ('confirm' in step) {
    present(draft, place(scope, step), variables, decision.safeParse(reused?.output.decision).data);
  } else if (reused) {
    complete(draft, placed, reused.output, { reused: true, warnings: reused.warnings });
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
  } else if ('each' in step) {
    beginEach(draft, place(scope, step));
  } else if ('wait' in step) {
    beginWait(draft, place(scope, step));
  }
}

function walkChild(draft: JobDraft, placed: Placed<ChildStep>, reusable: Reusable): Standing {
  const scope = childScope(draft.definition, draft.job, placed);
  const standing = walkScope(draft, scope, reusable);
  if (standing.at !== 'done' && standing.at !== 'ended') return standing;

  callOff(draft, scope);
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
  // An item's failure is for its `each` to judge.
  if (!ending || placed.scope.item) return { at: 'ended', end: plain };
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
