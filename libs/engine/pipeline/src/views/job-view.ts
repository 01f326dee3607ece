import { z } from 'zod';
import {
  artifactRef,
  formatCursor,
  hasEnded,
  isFields,
  mapPreviews,
  LAST_FRAME,
  warning,
  type ArtifactRef,
  type ArtifactView,
  type CallView,
  type EventOf,
  type Fields,
  type JobView,
  type ProgressView,
  type QuestionDraft,
  type QuestionView,
  type ResultView,
  type TodoView,
} from '#engine/contracts';
import {
  allCalls,
  costOf,
  isResumable,
  reviewsOf,
  scopePathOf,
  spentUsd,
  stepsThatAre,
  stepState,
  unsureOf,
  warningsWithin,
  type Activity,
  type Call,
  type Job,
  type StepState,
} from '../job/job.js';
import { place, rootScope, variablesOf, type Placed } from '../job/scope.js';
import { evaluateFields } from '../syntax/expression.js';
import { flatten, isWorkStep, type Definition, type WorkStep } from '../syntax/schema.js';

export const isoTime = (ms: number): string => new Date(ms).toISOString();

export function jobViewOf(job: Job, definition: Definition): JobView {
  const todos = todoSteps(job, definition).map((placed) => ({
    ...todoOf(job, placed),
    result: summaryOf(job, placed),
  }));
  const [held] = reviewsOf(job);
  const retried = stepsThatAre(job, 'running').find(({ path }) => stepState(job, path).retries > 0);
  return {
    job_id: job.id,
    conversation_id: job.conversationId,
    parent_job_id: job.parentJobId,
    title: titleOf(job),
    pipeline: job.pipeline,
    method: job.method,
    definition: job.definition,
    status: job.status,
    cursor: formatCursor({ seq: job.lastSeq, frame: LAST_FRAME }),
    todos,
    progress: progressOf(todos),
    questions: stepsThatAre(job, 'asking').map(({ questionId, question }) =>
      questionViewOf(questionId, question),
    ),
    review: held ? { code: held.code, detail: held.detail, step: held.path, hold_id: held.holdId } : null,
    waits: stepsThatAre(job, 'waiting').map(({ path, until }) => ({
      step: path,
      signal: stepState(job, path).signal ?? null,
      until: isoTime(until),
    })),
    ...(retried && { next_try_at: isoTime(retried.since) }),
    reply: lastWordOf(job)?.say ?? null,
    unsure: unsureOf(job),
    result: resultViewOf(job),
    error: job.error,
    ...(isResumable(job) && { resumable: true }),
    calls: allCalls(job).map(callViewOf),
    cost_usd: spentUsd(job),
    metadata: job.metadata,
    created_at: isoTime(job.createdAt),
    updated_at: isoTime(job.updatedAt),
  };
}

/** What was said to the last reply, for as long as nothing has happened since. */
export function lastWordOf({ replies, lastSeq }: Job): EventOf<'ReplyRead'> | undefined {
  const read = replies.at(-1)?.read;
  return read?.seq === lastSeq ? read : undefined;
}

const MAX_TITLE_LENGTH = 100;

export function titleOf({ input: { message } }: Job): string {
  const text = typeof message === 'string' ? message.trim() : '';
  // The cut may fall inside a surrogate pair.
  const start = text
    .slice(0, MAX_TITLE_LENGTH)
    .replace(/\p{Surrogate}$/u, '')
    .replace(/\s+/g, ' ');
  return text.length > MAX_TITLE_LENGTH ? `${start}…` : start;
}

export type Todo = Omit<TodoView, 'result'>;

export const todosOf = (job: Job, definition: Definition): Todo[] =>
  todoSteps(job, definition).map((placed) => todoOf(job, placed));

export function progressOf(todos: readonly Todo[]): ProgressView {
  const count = (status: Todo['status']): number => todos.filter((todo) => todo.status === status).length;
  const [total, completed, failed, skipped] = [
    todos.length,
    count('completed'),
    count('failed'),
    count('skipped'),
  ];
  const pending = total - completed - failed - skipped;
  // Steps that were never reached do not make a failed or stopped job look finished.
  const needed = total - todos.filter((todo) => todo.status === 'skipped' && todo.error === null).length;
  const begun = todos.reduce(
    (sum, { status, items }) =>
      status === 'in_progress' && items?.total ? sum + (items.completed + items.failed) / items.total : sum,
    0,
  );
  return {
    progress_pct: needed === 0 ? 1 : (completed + begun) / needed,
    total,
    completed,
    failed,
    skipped,
    pending,
  };
}

export function questionViewOf(id: string, { wording_error, ...question }: QuestionDraft): QuestionView {
  return {
    question_id: id,
    ...question,
    message_type: question.selector_id === null ? 'general' : 'ui_selector',
  };
}

export const artifactViewOf = (artifact: ArtifactRef): ArtifactView => ({
  ...artifact,
  url: `/artifacts/${artifact.id}`,
});

/** The result that the person sees: a child pipeline's while that is presented, else the job's own. */
export function resultOf(job: Job): Fields | undefined {
  const [presenting] = stepsThatAre(job, 'presenting');
  return job.results.get(presenting ? scopePathOf(presenting.path) : '');
}

export function resultViewOf(job: Job): ResultView | null {
  const engineWarnings = warningsWithin(job);
  const result = resultOf(job) ?? (engineWarnings.length > 0 ? {} : undefined);
  if (!result) return null;
  const safety = isFields(result.safety) ? result.safety : {};
  const warnings = [
    ...itemsOf(warning, result.warnings),
    ...engineWarnings,
    ...(lastWordOf(job)?.warnings ?? []),
  ];
  return {
    ...result,
    ...mapPreviews(result, artifactViewOf),
    artifacts: itemsOf(artifactRef, result.artifacts).map(artifactViewOf),
    approved: result.approved !== false,
    safety: { ...safety, tags: [...new Set(itemsOf(z.string(), safety.tags))] },
    warnings: [
      ...new Map(warnings.map(({ code, detail }) => [`${code} ${detail}`, { code, detail }])).values(),
    ],
  };
}

/** What an operator can do about some warnings. */
export const adviceIn = (warnings: unknown): { code: string; advice: string }[] =>
  itemsOf(warning, warnings).flatMap(({ code, advice }) => (advice ? { code, advice } : []));

/** An operator's pipeline decides what its result holds, so entries of another shape are passed over. */
function itemsOf<T>(item: z.ZodType<T>, list: unknown): T[] {
  return Array.isArray(list) ? list.flatMap((entry) => item.safeParse(entry).data ?? []) : [];
}

function todoSteps(job: Job, definition: Definition): Placed<WorkStep>[] {
  const scope = rootScope(definition, job);
  return flatten(scope.stages)
    .filter(isWorkStep)
    .filter((step) => step.todo)
    .map((step) => place(scope, step));
}

const TODO_STATUS: Record<Activity['kind'], Todo['status']> = {
  pending: 'pending',
  running: 'in_progress',
  child: 'in_progress',
  each: 'in_progress',
  waiting: 'in_progress',
  asking: 'in_progress',
  held: 'in_progress',
  presenting: 'in_progress',
  completed: 'completed',
  skipped: 'skipped',
  failed: 'failed',
};

function todoOf(job: Job, { step, path }: Placed<WorkStep>): Todo {
  const state = stepState(job, path);
  const { activity } = state;
  const todo = {
    id: step.id,
    description: step.description ?? step.id,
    ...('each' in step && itemCounts(state)),
  };
  if (hasEnded(job.status) && activity.kind === 'pending') {
    return {
      ...todo,
      status: 'skipped',
      error: job.status === 'COMPLETED' ? null : `The job ended first (${job.status}).`,
    };
  }
  return {
    ...todo,
    status: TODO_STATUS[activity.kind],
    error: activity.kind === 'failed' ? activity.detail : null,
  };
}

function itemCounts({ items, output }: StepState): Pick<Todo, 'items'> {
  if (items) return { items: { total: items.total, completed: items.completed, failed: items.failed } };
  // A step that was reused has only its output.
  if (!Array.isArray(output?.items) || !Array.isArray(output.failed)) return {};
  const [total, failed] = [output.items.length, output.failed.length];
  return { items: { total, completed: total - failed, failed } };
}

/** Past this, the todo of an `each` step shows its output only through a `summary`. */
const MAX_ITEMS_SHOWN_LENGTH = 65_536;

function summaryOf(job: Job, placed: Placed<WorkStep>): Fields {
  const { activity, output } = stepState(job, placed.path);
  if (activity.kind !== 'completed' || !output) return {};
  const { summary } = placed.step;
  if (!summary && 'each' in placed.step && JSON.stringify(output).length > MAX_ITEMS_SHOWN_LENGTH) return {};
  try {
    return summary ? evaluateFields(summary, { ...variablesOf(job, placed), output }) : output;
  } catch {
    // A fault in a summary must not make the job unreadable.
    return {};
  }
}

function callViewOf(call: Call): CallView {
  const { name, provider, model } = call.intent;
  return {
    call_id: call.id,
    step: call.step,
    name,
    provider,
    model,
    provider_job_id: call.providerJobId,
    outcome: call.outcome?.kind ?? 'open',
    cost_usd: costOf(call),
    usage: call.outcome?.kind === 'done' ? (call.outcome.usage ?? {}) : {},
    started_at: isoTime(call.grantedAt),
    settled_at: call.settledAt === null ? null : isoTime(call.settledAt),
  };
}
