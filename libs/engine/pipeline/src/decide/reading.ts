import { REPLY_STEP, REQUEST_STEP, type EventOf, type JobError, type RequestRecord } from '#engine/contracts';
import { stepsThatAre, stepState, unreadReply } from '../job/job.js';
import type { JobDraft } from './draft.js';

/** Has the job's request read. Gives the error once that has failed for good. */
export function awaitRequest(draft: JobDraft): JobError | undefined {
  const { activity } = stepState(draft.job, REQUEST_STEP);
  if (activity.kind === 'pending') draft.record({ type: 'StepStarted', step: REQUEST_STEP });
  return activity.kind === 'failed'
    ? { code: activity.code, detail: activity.detail, step: null }
    : undefined;
}

/** Has a reply read. A reading that fails costs the reply, and never the job. */
export function awaitReply(draft: JobDraft): void {
  const { activity } = stepState(draft.job, REPLY_STEP);
  if (activity.kind === 'pending') draft.record({ type: 'StepStarted', step: REPLY_STEP });
  if (activity.kind !== 'failed') return;
  const { code, detail } = activity;
  leaveAsItIs(draft, {
    say: 'I could not act on that just now, and nothing has changed. Please send it again.',
    // A worker's trouble is no fault of the request.
    refusal: code.startsWith('step.') ? undefined : { code, detail },
  });
}

/** Its idempotency key was claimed when the reply was received. */
export const requestOf = ({
  request: { idempotency, ...request },
}: EventOf<'ReplyReceived'>): RequestRecord => request;

/** Ends the reading of a reply with words alone. */
export function leaveAsItIs(draft: JobDraft, words: Omit<EventOf<'ReplyRead'>, 'type' | 'intent'>): void {
  const reply = unreadReply(draft.job);
  if (reply) draft.record({ type: 'ReplyRead', intent: 'none', ...words, request: requestOf(reply) });
}

/** A question about a reply lapses when the person does something else. */
export function dropReplyQuestion(draft: JobDraft): void {
  if (stepsThatAre(draft.job, 'asking').some(({ path }) => path === REPLY_STEP))
    draft.record({ type: 'StepSkipped', step: REPLY_STEP });
}
