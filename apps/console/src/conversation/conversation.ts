import { isWorking, type DeltaFrame, type Frame, type History, type JobView } from '#engine/contracts';

/** A conversation as the page knows it. Snapshots and frames arrive in any order, and their cursors decide. */
export interface Conversation extends History {
  /** How far a long step has come. */
  stage: { name: string; fraction: number } | null;
  /** What models are writing now, by job, step and role. */
  writing: Record<string, Pick<DeltaFrame, 'job_id' | 'step' | 'reply_id' | 'text'>>;
}

export const NO_CONVERSATION: Conversation = { messages: [], jobs: [], stage: null, writing: {} };

const byCursor = (a: { cursor: string }, b: { cursor: string }): number => (a.cursor < b.cursor ? -1 : 1);

export function withJob(conversation: Conversation, job: JobView): Conversation {
  const known = conversation.jobs.find(({ job_id: id }) => id === job.job_id);
  if (known && known.cursor > job.cursor) return conversation;
  const jobs = known
    ? conversation.jobs.map((other) => (other === known ? job : other))
    : [...conversation.jobs, job].sort((a, b) => a.created_at.localeCompare(b.created_at));
  return { ...conversation, jobs };
}

export function withFrame(conversation: Conversation, frame: Frame): Conversation {
  if (frame.type === 'message') {
    if (conversation.messages.some(({ cursor }) => cursor === frame.cursor)) return conversation;
    return { ...conversation, messages: [...conversation.messages, frame].sort(byCursor) };
  }
  return frame.type === 'progress' ? { ...conversation, stage: frame.stage } : conversation;
}

export function withDelta(conversation: Conversation, delta: DeltaFrame): Conversation {
  const key = [delta.job_id, delta.step, delta.source.role].join(' ');
  const before = conversation.writing[key];
  // A page that comes late has missed the start.
  const start = before?.reply_id === delta.reply_id ? before.text : delta.offset > 0 ? '…' : '';
  return {
    ...conversation,
    writing: { ...conversation.writing, [key]: { ...delta, text: start + delta.text } },
  };
}

export const withHistory = (conversation: Conversation, { messages, jobs }: History): Conversation =>
  jobs.reduce(withJob, messages.reduce(withFrame, conversation));

export const takesMessages = ({ status }: JobView): boolean =>
  !isWorking(status) && status !== 'AWAITING_REVIEW' && status !== 'AWAITING_SIGNAL';

/** Where the stream must resume for nothing to be missed. */
export const cursorAfter = ({ jobs }: History): string | undefined => jobs.toSorted(byCursor).at(-1)?.cursor;

/**
 * The jobs that have something to show, oldest first. Version n is at index n - 1.
 * A result gathers fields and working papers as its job goes, so not every result is one.
 */
export function versionsOf({ jobs, messages }: Conversation): JobView[] {
  const presented = new Set(
    messages
      .filter(({ metadata }) => metadata.requires_input && !metadata.question_id)
      .map(({ job_id: id }) => id),
  );
  return jobs.filter(
    ({ job_id: id, result, status }) =>
      result !== null &&
      (presented.has(id) ||
        ['AWAITING_CONFIRMATION', 'COMPLETED'].includes(status) ||
        result.artifacts.some(({ role }) => role === 'preview' || role === 'plan')),
  );
}
