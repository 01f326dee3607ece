import {
  CairnError,
  isFields,
  type CommandOf,
  type EventOf,
  type Fields,
  type ReplyReading,
  type ReportedCheckpoint,
} from '#engine/contracts';
import { isResumable, stepsThatAre, unreadReply, type Job } from '../job/job.js';
import { editPointOf, pipelineIn } from '../job/scope.js';
import { holds } from '../syntax/expression.js';
import { withDefaults } from '../syntax/schema.js';
import { resultOf } from '../views/job-view.js';
import { advance } from './advance.js';
import type { Draft, JobDraft } from './draft.js';
import {
  confirm,
  isBusy,
  jobInProgress,
  NO_EDITS,
  ONLY_AN_OPERATOR,
  staleJob,
  startJob,
  type StartTerms,
} from './person-commands.js';
import { leaveAsItIs, requestOf } from './reading.js';

/** Every reply lengthens its job's log, even one that moves nothing. */
const MAX_REPLIES = 200;

/** Records a reply, and has it read. What it means is decided in {@link actOnReply}. */
export function receiveReply(draft: Draft, command: CommandOf<'reply'>, terms: StartTerms): Job {
  const { latest } = draft;
  if (!latest) throw new CairnError('job_not_found', 'This conversation has no job yet.');
  const { job } = latest;
  if (isBusy(job)) throw jobInProgress(job);
  if (job.id !== command.job_id) throw staleJob(command.job_id, job);
  if (job.replies.length >= MAX_REPLIES) {
    const detail = `A job takes at most ${MAX_REPLIES} replies. Confirm it, or start a new one.`;
    throw new CairnError('too_many_replies', detail);
  }
  const { action, input, next_job_id, seed, max_working_jobs, guest, request } = command;
  latest.record({
    type: 'ReplyReceived',
    ...{ action, input, next_job_id, seed, max_working_jobs, guest, request },
    definition: terms.definition,
    budget_usd: terms.budgetUsd,
    wait_limit_ms: terms.waitLimitMs,
    traceparent: terms.traceparent,
  });
  advance(latest);
  return latest.job;
}

type NextJob = Pick<
  CommandOf<'start'>,
  'origin' | 'input' | 'metadata' | 'parent_job_id' | 'from_step' | 'take_up'
>;
type Move = { say: string } | { decision: 'approve' | 'reject' } | { start: NextJob };

/** Does what a reply was found to mean, where the conversation allows it, and otherwise says why not. */
export function actOnReply(
  latest: JobDraft,
  reading: ReplyReading,
  checkpoints: ReportedCheckpoint[] | undefined,
): void {
  const reply = unreadReply(latest.job);
  if (!reply) return;
  const { intent, read_by, warnings, analysis, question } = reading;
  const move = withinRights(latest.job, moveFor(latest, reply, reading));
  if ('say' in move) {
    const asks = question && latest.job.input.mode !== 'auto';
    const about = question && (reading.message ?? reply.input.message);
    leaveAsItIs(latest, {
      ...move,
      question: asks ? question : undefined,
      about,
      read_by,
      warnings,
      checkpoints,
    });
    return;
  }

  const request = requestOf(reply);
  const led_to = 'start' in move ? reply.next_job_id : undefined;
  latest.record({ type: 'ReplyRead', intent, read_by, led_to, checkpoints });
  if ('decision' in move) {
    confirm(latest, { ...move, request });
    advance(latest);
    return;
  }
  const { owner, pipeline, conversationId } = latest.job;
  const { definition, budget_usd: budgetUsd, wait_limit_ms: waitLimitMs, traceparent } = reply;
  startJob(
    latest.draft,
    {
      type: 'start',
      ...{ owner, pipeline, conversation_id: conversationId, new_conversation: false, artifact_ids: [] },
      ...move.start,
      job_id: reply.next_job_id,
      guest: reply.guest,
      request: { ...request, analysis },
    },
    { definition, budgetUsd, waitLimitMs, traceparent },
  );
}

/** Words cannot do what the routes would refuse. */
function withinRights(job: Job, move: Move): Move {
  const isOwners = stepsThatAre(job, 'presenting').some(({ holdId }) => holdId === undefined);
  return 'decision' in move && !isOwners ? { say: ONLY_AN_OPERATOR } : move;
}

const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
const editsOf = ({ input: { edits } }: Job): unknown[] => (Array.isArray(edits) ? edits : []);

const takingUp = ({ id, input, metadata }: Job, take_up: NextJob['take_up']): Move => ({
  start: { origin: take_up === 'resume' ? 'fork' : 'edit', parent_job_id: id, input, metadata, take_up },
});

function approval(version: Job | undefined, isInView: boolean): Move {
  if (isInView) return { decision: 'approve' };
  if (version?.status === 'COMPLETED') return { say: 'That is finished already.' };
  if (!version?.presented) return { say: 'There is no result to approve. Say “try again” to go on.' };
  // One that was turned down is shown again before it can be approved.
  return takingUp(version, version.decision === null ? 'approve' : 'present');
}

function moveFor(latest: JobDraft, reply: EventOf<'ReplyReceived'>, reading: ReplyReading): Move {
  const { job, draft, world } = latest;
  const version = draft.find(reading.job_id ?? reply.input.version_id ?? '')?.job;
  const isInView = version?.id === job.id && stepsThatAre(job, 'presenting').length > 0;
  const message = reading.message ?? reply.input.message;
  const inputFrom = ({ input }: Job, seed: unknown, rest: Fields): Fields => ({
    message,
    mode: job.input.mode,
    options: withDefaults(pipelineIn(world.definition(reply.definition), job.pipeline).options, {
      ...fieldsOf(input.options),
      seed,
    }),
    ...rest,
  });

  switch (reading.intent) {
    case 'none':
      return { say: reading.question?.content ?? reading.say ?? 'Nothing has changed.' };
    case 'approve':
      return approval(version, isInView);
    case 'run': {
      if (isResumable(job) && (job.input.run === true || !version?.presented)) return takingUp(job, 'resume');
      if (version?.status !== 'COMPLETED') return approval(version, isInView);
      const { runnable = false } = pipelineIn(world.definition(reply.definition), job.pipeline);
      const { id, input: before, metadata } = version;
      const base = resultOf(version) ?? {};
      if (!holds(runnable, { input: before, result: base }))
        return { say: 'That is finished, and there is nothing in it for me to run.' };
      const rest = {
        message: before.message,
        context: before.context,
        edits: editsOf(version),
        base,
        run: true,
      };
      const input = inputFrom(version, fieldsOf(before.options).seed, rest);
      return { start: { origin: 'fork', parent_job_id: id, input, metadata } };
    }
    case 'reject':
      return isInView ? { decision: 'reject' } : { say: 'I have left everything as it is.' };
    case 'retry':
      return isResumable(job) ? takingUp(job, 'resume') : { say: 'Nothing is left unfinished.' };
    case 'go_back':
      return version?.presented ? takingUp(version, 'present') : { say: 'There is no such version.' };
    case 'new_request': {
      const rest = reading.input ?? { context: fieldsOf(job.input.context), edits: [], base: null };
      // After a failure or a stop, the caller's order is still the same one.
      const metadata = isResumable(job) ? job.metadata : undefined;
      return { start: { origin: 'message', input: inputFrom(job, reply.seed, rest), metadata } };
    }
    case 'change': {
      // Without a result, it is the interrupted request that changes.
      const base = version ?? job;
      if (!base.editable) return { say: NO_EDITS };
      const rest = reading.input ?? {
        message: base.input.message,
        context: base.input.context,
        edits: [...editsOf(base), message],
        base: version ? (resultOf(version) ?? null) : (base.input.base ?? null),
      };
      const input = inputFrom(base, reading.seed ?? fieldsOf(base.input.options).seed, rest);
      const from_step =
        version && !reading.input ? editPointOf(world.definition(version.definition), version) : undefined;
      return { start: { origin: 'edit', parent_job_id: base.id, from_step, input, metadata: base.metadata } };
    }
  }
}
