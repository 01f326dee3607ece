import { z } from 'zod';
import { deltaFrame, type DeltaFrame } from '../api/frames.js';
import { jobView } from '../api/job.js';
import { jobStatus } from '../events/job-facts.js';
import { personCommand } from './commands.js';
import { invocation, invocationResult, workerReply, workerReport, workOrder } from './work.js';

/** Request and reply. One member of the serving group answers. */
export interface Endpoint<Message, Reply> {
  readonly kind: 'endpoint';
  readonly subject: string;
  readonly message: z.ZodType<Message>;
  readonly reply: z.ZodType<Reply>;
  /** Of its replies. See {@link settled}. */
  readonly isSettled?: boolean;
}

/** Work that waits for one consumer, and comes again unless it is acknowledged. */
export interface Queue<Message> {
  readonly kind: 'queue';
  readonly subject: string;
  readonly message: z.ZodType<Message>;
}

/** A hint to everyone who listens. Nothing may depend on its arrival. */
export interface Topic<Message> {
  readonly kind: 'topic';
  readonly subject: string;
  readonly message: z.ZodType<Message>;
  readonly isSettled?: boolean;
}

const endpoint = <M, R>(subject: string, message: z.ZodType<M>, reply: z.ZodType<R>): Endpoint<M, R> => ({
  kind: 'endpoint',
  subject,
  message,
  reply,
});
const queue = <M>(subject: string, message: z.ZodType<M>): Queue<M> => ({ kind: 'queue', subject, message });
const topic = <M>(subject: string, message: z.ZodType<M>): Topic<M> => ({ kind: 'topic', subject, message });

/**
 * For what the planner says. It is made from events that were checked, and nobody changes it, so within one process
 * it is handed over as it is. Whatever a person or a worker's code has made is always copied and checked.
 */
const settled = <Contract>(contract: Contract): Contract => ({ ...contract, isSettled: true });

export const QUEUE_PREFIX = 'cairn.work.';

export const notice = z.object({
  conversation_id: z.string(),
  head: z.int(),
  /** The conversation's latest job. Null once it is erased. */
  job: z.object({ id: z.string(), status: jobStatus }).nullable(),
  /** That job, when its work has just come to rest, so that whoever waits for it need not read it. */
  view: jobView.optional(),
});
export type Notice = z.infer<typeof notice>;

/** The job, or only where it stands if it is too large for a message. */
export const commandReply = z.union([jobView, jobView.pick({ job_id: true, cursor: true })]);
export type CommandReply = z.infer<typeof commandReply>;

export const erasure = z.object({ owner: z.string(), conversation_id: z.string() });
export type Erasure = z.infer<typeof erasure>;

export const cancellation = z.object({ job_id: z.string() });
export type Cancellation = z.infer<typeof cancellation>;

const report = settled(endpoint('cairn.planner.report', workerReport, workerReply));

export const subjects = {
  command: settled(endpoint('cairn.planner.command', personCommand, commandReply)),
  erase: endpoint('cairn.planner.erase', erasure, z.null()),
  report,
  reportTo: (planner: string): typeof report => ({ ...report, subject: `${report.subject}.${planner}` }),
  notices: settled(topic('cairn.notices', notice)),
  cancellations: topic('cairn.cancellations', cancellation),
  /** One for each conversation, so that words which nobody reads go no further than the bus. */
  deltas: (conversationId: string): Topic<DeltaFrame> => topic(`cairn.deltas.${conversationId}`, deltaFrame),
  work: (service: string): Queue<z.infer<typeof workOrder>> => queue(QUEUE_PREFIX + service, workOrder),
  invoke: (service: string): Endpoint<z.infer<typeof invocation>, z.infer<typeof invocationResult>> =>
    endpoint(`cairn.invoke.${service}`, invocation, invocationResult),
};
