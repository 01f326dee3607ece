import type { Frame, History, JobView } from '#engine/contracts';

/** A conversation as the page knows it. Snapshots and frames arrive in any order, and their cursors decide. */
export interface Conversation extends History {
  /** How far a long step has come. */
  stage: { name: string; fraction: number } | null;
}

export const NO_CONVERSATION: Conversation = { messages: [], jobs: [], stage: null };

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

export const withHistory = (conversation: Conversation, { messages, jobs }: History): Conversation =>
  jobs.reduce(withJob, messages.reduce(withFrame, conversation));

/** Where the stream must resume for nothing to be missed. */
export const cursorAfter = ({ jobs }: History): string | undefined => jobs.toSorted(byCursor).at(-1)?.cursor;

/** A result gathers fields as its job goes, so not every result is something to show. */
const hasOutput = ({ result, status }: JobView): boolean =>
  result !== null &&
  (result.artifacts.length > 0 || ['AWAITING_CONFIRMATION', 'COMPLETED', 'REVISED'].includes(status));

/** The jobs that have something to show, oldest first. Version n is at index n - 1. */
export const versionsOf = ({ jobs }: Conversation): JobView[] => jobs.filter(hasOutput);
