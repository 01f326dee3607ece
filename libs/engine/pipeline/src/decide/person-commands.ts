import {
  CairnError,
  hasEnded,
  isWorking,
  type CommandOf,
  type JobEvent,
  type PersonCommand,
} from '#engine/contracts';
import { itemAround } from '../job/items.js';
import { isResumable, reviewsOf, stepsThatAre, unreadReply, type Job } from '../job/job.js';
import { findStep, isReadingStep, pipelineIn, selectMethod } from '../job/scope.js';
import { advance, resultOfStop } from './advance.js';
import { complete, started } from './completion.js';
import { JobDraft, type Draft } from './draft.js';
import { inputAndBudget } from './guest-terms.js';
import { dropReplyQuestion, leaveAsItIs } from './reading.js';
import { reusableOutputs, staleSteps } from './staleness.js';
import { inheritanceOf, lastConfirmation } from './take-up.js';
import { receiveSignal } from './waits.js';

/** What the planner's configuration sets for a job that starts now. */
export interface StartTerms {
  definition: string;
  budgetUsd: number;
  waitLimitMs: number;
  traceparent: string | undefined;
}

export const NO_EDITS = 'This cannot be changed. To ask for something else, start a new request.';

export function startJob(draft: Draft, command: CommandOf<'start'>, terms: StartTerms): Job {
  const repeat = draft.find(command.job_id);
  if (repeat) return repeat.job;

  const parent = command.parent_job_id === undefined ? undefined : draft.find(command.parent_job_id);
  const { pipeline, origin, request, metadata, guest, take_up: takeUp } = command;
  if (takeUp === 'resume' && parent && !isResumable(parent.job)) {
    const detail = `The job ${parent.job.id} is ${parent.job.status}. Only one that failed or was stopped can be resumed.`;
    throw new CairnError('not_resumable', detail);
  }
  if (origin === 'edit' && takeUp === undefined && parent?.job.editable === false)
    throw new CairnError('edits_not_allowed', NO_EDITS);
  makeRoom(draft.latest, command);

  // A result is brought back by the definition that made it, so that no step has to run again.
  const restored = takeUp === 'present' || takeUp === 'approve' ? parent : undefined;
  const hash = restored?.job.definition ?? terms.definition;
  const definition = draft.world.definition(hash);
  const { input, budgetUsd } = inputAndBudget(command, pipelineIn(definition, pipeline), terms.budgetUsd);
  const method = selectMethod(pipelineIn(definition, pipeline), input);
  const fromStep = restored ? lastConfirmation(restored) : command.from_step;
  const reusable =
    parent && (takeUp ?? fromStep) !== undefined
      ? reusableOutputs(parent, { definition, job: { input, method } }, fromStep, takeUp !== undefined)
      : undefined;
  const job = draft.record(command.job_id, {
    type: 'JobStarted',
    owner: command.owner,
    pipeline,
    method,
    definition: hash,
    origin,
    parent_job_id: command.parent_job_id,
    input,
    answers: reusable && parent?.job.answers.length ? [...parent.job.answers] : undefined,
    read_with: command.read_with ?? (reusable && parent?.job.readWith) ?? undefined,
    ...(parent &&
      takeUp &&
      inheritanceOf(parent, { input, method }, takeUp === 'resume' ? reusable : undefined)),
    metadata,
    guest,
    budget_usd: budgetUsd,
    wait_limit_ms: terms.waitLimitMs,
    traceparent: terms.traceparent,
    request,
  });
  const fresh = new JobDraft(draft, job);
  advance(fresh, reusable);
  if (takeUp === 'approve' && fresh.job.status === 'AWAITING_CONFIRMATION') {
    confirm(fresh, { decision: 'approve', request: { route: request.route, wait_ms: request.wait_ms } });
    advance(fresh);
  }
  return fresh.job;
}

/** Carries out what a person wants of an existing job, or throws a refusal that says why not. */
export function moveJob(draft: Draft, command: Exclude<PersonCommand, { type: 'start' | 'reply' }>): Job {
  const jobId = command.type === 'answer' ? undefined : command.job_id;
  const target = jobId === undefined ? draft.latest : draft.find(jobId);
  if (!target) throw new CairnError('job_not_found', `This conversation has no job ${jobId ?? 'yet'}.`);
  if (command.type === 'signal') receiveSignal(target, command);
  else if (unreadReply(target.job)) {
    if (command.type !== 'stop') throw jobInProgress(target.job);
    leaveAsItIs(target, { say: 'Stopped. I have not acted on your last message.' });
  } else if (command.type === 'answer') answer(target, command);
  else if (command.type === 'confirm') confirm(target, command);
  else if (command.type === 'stop') stop(target, command);
  else review(target, command);
  advance(target);
  return target.job;
}

/** Whether the conversation has to wait for this job. */
export const isBusy = (job: Job): boolean =>
  isWorking(job.status) ||
  job.status === 'AWAITING_SIGNAL' ||
  (job.status === 'AWAITING_REVIEW' && (!job.editable || stepsThatAre(job, 'held').length > 0)) ||
  unreadReply(job) !== undefined;

/** At most one job in a conversation is open, so one that waits for its owner gives way. */
function makeRoom(
  latest: JobDraft | undefined,
  { after_job_id: expected, origin }: CommandOf<'start'>,
): void {
  if (!latest) return;
  const { job } = latest;
  if (isBusy(job)) throw jobInProgress(job);
  if (expected !== undefined && expected !== job.id) throw staleJob(expected, job);
  if (hasEnded(job.status)) {
    dropReplyQuestion(latest);
    return;
  }
  const status = origin === 'edit' || origin === 'fork' ? 'REVISED' : 'CANCELLED';
  latest.record({ type: 'JobEnded', status, cause: 'replaced' });
}

function answer(draft: JobDraft, command: CommandOf<'answer'>): void {
  const { definition, job: before } = draft;
  const asking = stepsThatAre(before, 'asking').find(({ questionId }) => questionId === command.question_id);
  if (!asking) throw staleQuestion(command.question_id, before);
  const { field, content } = asking.question;
  const answered = {
    type: 'QuestionAnswered',
    answer: { step: asking.path, field, question: content, answer: command.answer },
    request: command.request,
  } as const;
  if (itemAround(asking.path)) {
    // The job's input is shared by all the items, so an answer for one of them stays out of it.
    draft.record({ ...answered, input: {}, method: before.method });
    return;
  }
  const { input, read_with } = command;
  const method = selectMethod(pipelineIn(definition, before.pipeline), { ...before.input, ...input });
  changeInput(draft, { ...answered, input, method, read_with });
}

/** Records an event that changes the job's input, and goes back to the first step that this makes stale. */
export function changeInput(draft: JobDraft, event: JobEvent): void {
  const { definition, job: before } = draft;
  draft.record(event);
  const steps =
    draft.job.method === before.method
      ? started(draft.job, staleSteps({ definition, job: before }, draft))
      : [...draft.job.steps.keys()].filter((path) => !isReadingStep(path));
  if (steps.length > 0) draft.record({ type: 'StepsRewound', steps });
}

export const ONLY_AN_OPERATOR = 'Only an operator can approve or decline this. It is waiting for one.';

export function confirm(
  draft: JobDraft,
  { decision, request }: Pick<CommandOf<'confirm'>, 'decision' | 'request'>,
): void {
  const { job } = draft;
  const presented = stepsThatAre(job, 'presenting');
  const presenting = presented.find(({ holdId }) => holdId === undefined);
  if (!presenting) {
    if (presented.length > 0) throw new CairnError('forbidden', ONLY_AN_OPERATOR);
    if (job.decision === null)
      throw wrongStatus(job, 'not_awaiting_confirmation', 'has no result to confirm');
    const taken = job.decision === 'approve' ? 'approved' : 'rejected';
    throw new CairnError(
      'already_decided',
      `The result of job ${job.id} was already ${taken} (decision: ${job.decision}).`,
    );
  }
  decideResult(draft, presenting.path, { decision, request });
}

/** `by` names the operator who decides. */
function decideResult(
  draft: JobDraft,
  path: string,
  { decision, by, request }: Pick<CommandOf<'review'>, 'decision' | 'by' | 'request'>,
): void {
  dropReplyQuestion(draft);
  const { step } = findStep(draft.definition, draft.job, path);
  if (decision === 'approve' || !('confirm' in step) || step.confirm.on_reject === 'continue') {
    draft.record({ type: 'ResultDecided', step: path, decision, by, request });
    return;
  }
  const isOperators = step.confirm.by === 'operator';
  const declined = {
    code: 'declined',
    detail: `${isOperators ? 'An operator' : 'Its owner'} declined this.`,
    step: path,
  };
  if (itemAround(path)) {
    // A no to one item fails that item, and its `each` judges what follows.
    draft.record({ type: 'ResultDecided', step: path, decision, by, request });
    draft.record({ type: 'StepFailed', ...declined });
    return;
  }
  const error = isOperators ? declined : undefined;
  draft.record({ type: 'JobEnded', status: 'CANCELLED', cause: 'rejected', error, by, request });
}

function stop(draft: JobDraft, { reason, request }: CommandOf<'stop'>): void {
  const { job } = draft;
  if (hasEnded(job.status) || job.status === 'AWAITING_CONFIRMATION') {
    throw wrongStatus(job, 'not_stoppable', 'has nothing left to stop. Confirm, reject or edit its result');
  }
  const result = resultOfStop(draft);
  draft.record({ type: 'JobEnded', status: 'CANCELLED', cause: 'stopped', reason, request, result });
}

function review(draft: JobDraft, { decision, hold_id: named, by, request }: CommandOf<'review'>): void {
  const holds = reviewsOf(draft.job);
  if (holds.length === 0) throw wrongStatus(draft.job, 'not_awaiting_review', 'is not held for review');
  const hold = holds.find(({ holdId }) => holdId === (named ?? holdId));
  if (!hold)
    throw new CairnError(
      'stale_hold',
      `The hold ${named ?? ''} is over, and the job is held again. Read why, then decide again.`,
    );
  const held = stepsThatAre(draft.job, 'held').find(({ path }) => path === hold.path);
  if (!held) {
    decideResult(draft, hold.path, { decision, by, request });
    return;
  }
  const { path: step, code, output } = held;
  draft.record({ type: 'ReviewDecided', step, decision, by, request });
  if (decision === 'reject') {
    const detail = `An operator declined to release the job. ${held.detail.replace(/^Held /, 'It had been held ')}`;
    draft.record({ type: 'StepFailed', step, code, detail, blocked: held.callId === undefined || undefined });
  } else if (output) {
    complete(draft, findStep(draft.definition, draft.job, step), output);
  }
}

function wrongStatus(job: Job, code: string, what: string): CairnError {
  return hasEnded(job.status)
    ? new CairnError('job_ended', `The job ${job.id} has already ended (${job.status}).`)
    : new CairnError(code, `The job ${job.id} is ${job.status} and ${what}.`);
}

export const jobInProgress = (job: Job): CairnError =>
  new CairnError(
    'job_in_progress',
    `The job ${job.id} is still ${unreadReply(job) ? 'reading the last message' : job.status}. Wait for it, or stop it first.`,
  );

export const staleJob = (named: string, latest: Job): CairnError =>
  new CairnError(
    'stale_job',
    `The job ${named} is no longer the latest; ${latest.id} is. Read it, then reply again.`,
  );

export const staleQuestion = (questionId: string, job: Job): CairnError =>
  new CairnError(
    'stale_question',
    `The question ${questionId} is not open; the job is ${job.status}. Read the job for its open questions.`,
  );
