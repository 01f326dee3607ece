import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import {
  isFields,
  type CommandOf,
  type Fields,
  type ForkRequest,
  type GenerateRequest,
  type PersonCommand,
  type RequestRecord,
  type ResumeRequest,
} from '#engine/contracts';
import type { Job } from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import { checkUploads } from '../artifacts/check-uploads.js';
import type { Submission } from '../dialogue/dialogue.js';
import { Pipelines } from '../dialogue/pipelines.js';
import type { Caller } from '../http/caller.js';
import { Jobs } from '../jobs/jobs.js';
import { passPreflight } from './preflight.js';

type Start = Omit<
  CommandOf<'start'>,
  'type' | 'job_id' | 'artifact_ids' | 'new_conversation' | 'conversation_id'
> & {
  conversation_id: string | undefined;
};

/** Checks what a job is to be started with, and words the command that starts it. */
@Injectable()
export class NewJobs {
  constructor(
    private readonly platform: Platform,
    private readonly pipelines: Pipelines,
    private readonly jobs: Jobs,
  ) {}

  async generate(
    caller: Caller,
    body: GenerateRequest,
    request: RequestRecord,
    more: Fields,
  ): Promise<PersonCommand> {
    const intake = this.pipelines.openTo(caller, body.pipeline);
    const message = intake.checkMessage(body.message);
    const own = this.jobs.holdingsOf(caller);
    return this.start(caller, await intake.dialogue.open(message, intake.checkContext(body.context), own), {
      owner: caller.owner,
      conversation_id: body.conversation_id ?? undefined,
      request,
      pipeline: intake.name,
      origin: 'generate',
      input: {
        ...more,
        message,
        mode: body.mode ?? null,
        options: intake.options(caller, body.options),
      },
      metadata: body.metadata ?? undefined,
    });
  }

  async resume(
    caller: Caller,
    jobId: string,
    body: ResumeRequest,
    request: RequestRecord,
  ): Promise<PersonCommand> {
    const job = await this.jobs.find({ ...caller, operator: false }, jobId);
    const intake = this.pipelines.openTo(caller, job.pipeline);
    const input = { ...job.input, options: intake.options(caller, body.options, optionsOf(job)) };
    await passPreflight(this.platform, intake.pipeline, input, caller);
    // Only the latest job is resumed, so that resuming twice does not pay twice.
    return { ...takingUp(job, job.id, request), origin: 'fork', take_up: 'resume', input };
  }

  async fork(
    caller: Caller,
    jobId: string,
    body: ForkRequest,
    request: RequestRecord,
  ): Promise<PersonCommand> {
    const parent = await this.jobs.find({ ...caller, operator: false }, jobId);
    const intake = this.pipelines.openTo(caller, parent.pipeline);
    const own = this.jobs.holdingsOf(caller);
    return this.start(caller, await intake.dialogue.amend(parent, intake.checkChanges(body.context), own), {
      owner: parent.owner,
      conversation_id: parent.conversationId,
      request,
      pipeline: parent.pipeline,
      origin: 'fork',
      parent_job_id: parent.id,
      from_step: body.from_step,
      input: { ...parent.input, options: intake.options(caller, body.options, optionsOf(parent)) },
      metadata: parent.metadata,
    });
  }

  async start(caller: Caller, submission: Submission, start: Start): Promise<PersonCommand> {
    const input = { ...start.input, ...submission.input };
    await passPreflight(this.platform, this.pipelines.named(start.pipeline).pipeline, input, caller);
    return {
      ...start,
      type: 'start',
      new_conversation: start.conversation_id === undefined,
      conversation_id: start.conversation_id ?? uuid(),
      job_id: uuid(),
      request: { ...start.request, analysis: submission.analysis },
      input,
      read_with: submission.readWith,
      artifact_ids: await checkUploads(this.platform.log, start.owner, submission),
    };
  }
}

/** The start of a job that reuses all that this one has done. */
export function takingUp(
  job: Job,
  latestId: string,
  request: RequestRecord,
): Omit<CommandOf<'start'>, 'origin'> {
  const { owner, pipeline, input, metadata } = job;
  return {
    type: 'start',
    ...{ owner, pipeline, input, metadata, request },
    conversation_id: job.conversationId,
    new_conversation: false,
    job_id: uuid(),
    after_job_id: latestId,
    parent_job_id: job.id,
    artifact_ids: [],
  };
}

export const optionsOf = ({ input }: Job): Fields => (isFields(input.options) ? input.options : {});
