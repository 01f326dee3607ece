import { Injectable } from '@nestjs/common';
import {
  CairnError,
  type CommandOf,
  type ConfirmRequest,
  type RequestRecord,
  type ReviewRequest,
  type SignalSender,
} from '#engine/contracts';
import { stepsThatAre, type Conversation, type Job } from '#engine/pipeline';
import { refuseOtherPipeline } from '../access/narrowing.js';
import type { Caller } from '../http/caller.js';
import { Jobs } from '../jobs/jobs.js';
import { Commands, type Answered, type Turn } from './commands.js';

/** What may come from others than a job's owner: an operator's decision, and a signal. */
@Injectable()
export class OutsideCommands {
  constructor(
    private readonly commands: Commands,
    private readonly jobs: Jobs,
  ) {}

  review(turn: Turn, jobId: string, { decision, hold_id }: ReviewRequest): Promise<Answered> {
    if (!turn.caller.operator)
      throw new CairnError('forbidden', 'Only an operator can release or refuse a held job.');
    const body = [jobId, decision, ...(hold_id === undefined ? [] : [hold_id])];
    return this.commands.send(turn, body, async (request) => {
      const job = await this.jobs.find(turn.caller, jobId);
      return { type: 'review', ...about(job, turn.caller, request), decision, hold_id };
    });
  }

  signal(turn: Turn, jobId: string, name: string, payload: unknown): Promise<Answered> {
    return this.commands.send(turn, [jobId, name, payload], async (request) => {
      const job = await this.jobs.findVisible(turn.caller, jobId);
      return {
        type: 'signal',
        ...about(job, turn.caller, request),
        name,
        payload,
        sender: senderOf(turn.caller),
        key: turn.idempotencyKey,
      };
    });
  }
}

/** An operator may also give an approval through the route that confirms results. */
export function approvalBy(
  caller: Caller,
  { jobs, latestJobId }: Conversation,
  { job_id: named, decision }: ConfirmRequest,
  request: RequestRecord,
): CommandOf<'review'> | undefined {
  const job = jobs.get(latestJobId ?? '');
  if (!caller.operator || !job || (named ?? job.id) !== job.id) return undefined;
  const holdId = stepsThatAre(job, 'presenting').find((presenting) => presenting.holdId)?.holdId;
  if (holdId === undefined) return undefined;
  return { type: 'review', ...about(job, caller, request), decision: decision ?? 'approve', hold_id: holdId };
}

function about(
  job: Job,
  caller: Caller,
  request: RequestRecord,
): Pick<CommandOf<'signal'>, 'owner' | 'conversation_id' | 'job_id' | 'by' | 'request'> {
  refuseOtherPipeline(caller, job.pipeline);
  // Keys are kept by the conversation's owner, so one sent by someone else has no place there.
  const idempotency = job.owner === caller.owner ? request.idempotency : undefined;
  const ids = { owner: job.owner, conversation_id: job.conversationId, job_id: job.id };
  return { ...ids, by: caller.owner, request: { ...request, idempotency } };
}

/** A key that acts for a shopper is still the shop's server. */
const senderOf = ({ operator, guest, credential }: Caller): SignalSender =>
  operator ? 'operator' : !guest || credential === 'key' ? 'key' : 'owner';
