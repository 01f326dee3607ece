import { Injectable } from '@nestjs/common';
import {
  subjects,
  type ConfirmRequest,
  type Fields,
  type ForkRequest,
  type GenerateRequest,
  type MessageRequest,
  type ResumeRequest,
  type StopRequest,
} from '#engine/contracts';
import { isResumable } from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import { refuseOtherPipeline } from '../access/narrowing.js';
import type { Caller } from '../http/caller.js';
import { Jobs } from '../jobs/jobs.js';
import { isLastGoodVersion } from '../jobs/standing.js';
import { Commands, type Answered, type Turn } from './commands.js';
import { latestJobOf } from './latest-job.js';
import { Messages } from './messages.js';
import { NewJobs, takingUp } from './new-jobs.js';
import { approvalBy } from './outside-commands.js';

/** What a person can do with a conversation, by route or by socket. Each is one command to the planner. */
@Injectable()
export class Chat {
  constructor(
    private readonly platform: Platform,
    private readonly commands: Commands,
    private readonly newJobs: NewJobs,
    private readonly messages: Messages,
    private readonly jobs: Jobs,
  ) {}

  /** `more` is input that a product's own route adds. */
  generate(turn: Turn, body: GenerateRequest, more: Fields = {}): Promise<Answered> {
    return this.commands.send(turn, body, (request) =>
      this.newJobs.generate(turn.caller, body, request, more),
    );
  }

  resume(turn: Turn, jobId: string, body: ResumeRequest): Promise<Answered> {
    return this.commands.send(turn, [jobId, body], (request) =>
      this.newJobs.resume(turn.caller, jobId, body, request),
    );
  }

  fork(turn: Turn, jobId: string, body: ForkRequest): Promise<Answered> {
    return this.commands.send(turn, [jobId, body], (request) =>
      this.newJobs.fork(turn.caller, jobId, body, request),
    );
  }

  message(turn: Turn, body: MessageRequest): Promise<Answered> {
    return this.commands.send(turn, body, (request) => this.messages.commandFor(turn.caller, body, request));
  }

  confirm(turn: Turn, conversationId: string, body: ConfirmRequest): Promise<Answered> {
    return this.commands.send(turn, [conversationId, body], async (request) => {
      const decision = body.decision ?? 'approve';
      const about = { owner: turn.caller.owner, conversation_id: conversationId, request };
      const plain = { type: 'confirm', ...about, job_id: body.job_id ?? undefined, decision } as const;
      // In the usual case the planner alone has to read the job's events.
      const pipeline = await this.platform.log.index.pipelinePresenting(conversationId, about.owner);
      if (pipeline !== undefined) {
        refuseOtherPipeline(turn.caller, pipeline);
        return plain;
      }

      const conversation = await this.platform.log.read.conversation(conversationId);
      const review = conversation && approvalBy(turn.caller, conversation, body, request);
      if (review) return review;
      const latest = latestJobOf(turn.caller, conversationId, conversation);
      const version =
        decision === 'approve' && isResumable(latest) && (await this.jobs.versionBehind(latest));
      if (version && (body.job_id ?? version.id) === version.id && isLastGoodVersion(version, latest))
        return { ...takingUp(version, latest.id, request), origin: 'edit', take_up: 'approve' };
      return plain;
    });
  }

  stop(turn: Turn, conversationId: string, body: StopRequest): Promise<Answered> {
    return this.commands.send(turn, [conversationId, body], (request) => ({
      type: 'stop',
      owner: turn.caller.owner,
      conversation_id: conversationId,
      request,
      job_id: body.job_id ?? undefined,
      reason: body.reason ?? undefined,
    }));
  }

  async erase({ owner }: Caller, conversationId: string): Promise<void> {
    await this.commands.ask(subjects.erase, { owner, conversation_id: conversationId }, false);
  }
}
