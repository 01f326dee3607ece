import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import {
  CairnError,
  conversationNotFound,
  isFields,
  isWorking,
  subjects,
  type CommandOf,
  type ConfirmRequest,
  type Fields,
  type ForkRequest,
  type GenerateRequest,
  type MessageRequest,
  type PersonCommand,
  type QuestionDraft,
  type RequestRecord,
  type ReviewRequest,
  type StopRequest,
} from '#engine/contracts';
import { jobInProgress, staleJob, staleQuestion, stepsThatAre, type Job } from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import type { Reading } from '../dialogue/dialogue.js';
import { Pipelines } from '../dialogue/pipelines.js';
import type { Caller } from '../http/caller.js';
import { Jobs } from '../jobs/jobs.js';
import { checkUploads } from '../artifacts/check-uploads.js';
import { Commands, type Answered, type Turn } from './commands.js';
import { passPreflight } from './preflight.js';

type Start = Omit<
  CommandOf<'start'>,
  'type' | 'job_id' | 'artifact_ids' | 'new_conversation' | 'conversation_id'
> & {
  conversation_id: string | undefined;
};

/** Turns what people send into commands for the planner. */
@Injectable()
export class Chat {
  constructor(
    private readonly platform: Platform,
    private readonly pipelines: Pipelines,
    private readonly commands: Commands,
    private readonly jobs: Jobs,
  ) {}

  generate(turn: Turn, body: GenerateRequest): Promise<Answered> {
    return this.commands.send(turn, body, async (request) => {
      const intake = this.pipelines.named(body.pipeline);
      const message = intake.checkMessage(body.message);
      return this.start(await intake.dialogue.open(message, intake.checkContext(body.context)), {
        owner: turn.caller.owner,
        conversation_id: body.conversation_id ?? undefined,
        request,
        pipeline: intake.name,
        origin: 'generate',
        input: { message, mode: body.mode ?? null, options: intake.options(body.options) },
        metadata: body.metadata ?? undefined,
      });
    });
  }

  message(turn: Turn, body: MessageRequest): Promise<Answered> {
    return this.commands.send(turn, body, async (request) => {
      const latest = await this.latestJob(turn.caller, body.conversation_id);
      const open = stepsThatAre(latest, 'asking');
      const asked = body.question_id
        ? open.find(({ questionId }) => questionId === body.question_id)
        : open[0];
      if (body.question_id && !asked) throw staleQuestion(body.question_id, latest);
      if (body.job_id && body.job_id !== latest.id) throw staleJob(body.job_id, latest);
      if (body.operations && (asked ?? body.message ?? body.value) != null)
        throw mixedOperations(asked !== undefined);
      if (asked) return this.answer(latest, asked, body, request);
      if (isWorking(latest.status) || latest.status === 'AWAITING_REVIEW') throw jobInProgress(latest);
      if (body.value !== undefined && body.value !== null)
        throw staleQuestion('that this value answers', latest);
      return this.reply(latest, body, request);
    });
  }

  confirm(turn: Turn, conversationId: string, body: ConfirmRequest): Promise<Answered> {
    return this.commands.send(turn, [conversationId, body], (request) => ({
      type: 'confirm',
      owner: turn.caller.owner,
      conversation_id: conversationId,
      request,
      job_id: body.job_id ?? undefined,
      decision: body.decision ?? 'approve',
    }));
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

  review(turn: Turn, jobId: string, { decision }: ReviewRequest): Promise<Answered> {
    if (!turn.caller.operator)
      throw new CairnError('forbidden', 'Only an operator can release or refuse a held job.');
    return this.commands.send(turn, [jobId, decision], async (request) => {
      const job = await this.jobs.find(turn.caller, jobId);
      // Keys are kept by the conversation's owner, so one sent by someone else has no place there.
      const idempotency = job.owner === turn.caller.owner ? request.idempotency : undefined;
      const about = { owner: job.owner, conversation_id: job.conversationId, job_id: job.id };
      return { type: 'review', ...about, decision, request: { ...request, idempotency } };
    });
  }

  fork(turn: Turn, jobId: string, body: ForkRequest): Promise<Answered> {
    return this.commands.send(turn, [jobId, body], async (request) => {
      const parent = await this.jobs.find({ ...turn.caller, operator: false }, jobId);
      const intake = this.pipelines.named(parent.pipeline);
      return this.start(await intake.dialogue.amend(parent, intake.checkContext(body.context)), {
        owner: parent.owner,
        conversation_id: parent.conversationId,
        request,
        pipeline: parent.pipeline,
        origin: 'fork',
        parent_job_id: parent.id,
        from_step: body.from_step,
        input: { ...parent.input, options: intake.options(body.options, optionsOf(parent)) },
        metadata: parent.metadata,
      });
    });
  }

  async erase({ owner }: Caller, conversationId: string): Promise<void> {
    await this.commands.ask(subjects.erase, { owner, conversation_id: conversationId }, false);
  }

  private async answer(
    job: Job,
    { questionId, question }: { questionId: string; question: QuestionDraft },
    body: MessageRequest,
    request: RequestRecord,
  ): Promise<PersonCommand> {
    const intake = await this.pipelines.of(job);
    const words = intake.checkMessage(wordsOf(body));
    const reading = intake.dialogue.answer(job, question, body);
    const answer = reading.picked ?? words;
    const label = question.options.find(({ value }) => value === answer)?.label;
    return {
      type: 'answer',
      owner: job.owner,
      conversation_id: job.conversationId,
      request: { ...request, message: label ?? answer, analysis: reading.analysis },
      question_id: questionId,
      answer,
      input: reading.input,
      artifact_ids: await checkUploads(this.platform.log, job.owner, reading),
    };
  }

  private async reply(
    latest: Job,
    { message: words, operations }: MessageRequest,
    request: RequestRecord,
  ): Promise<PersonCommand> {
    const intake = this.pipelines.named(latest.pipeline);
    const presented = (limit: number): Promise<Job[]> => this.jobs.presentedIn(latest, limit);
    const message = operations ? describe(operations) : intake.checkMessage(words ?? '');
    const setting = { latest, presented };
    const intent = await (operations
      ? intake.dialogue.operate?.(operations, setting)
      : intake.dialogue.reply(message, setting));
    if (!intent)
      throw new CairnError(
        'invalid_operation',
        `The pipeline "${latest.pipeline}" takes no operations. Send a message.`,
      );
    const about = {
      owner: latest.owner,
      conversation_id: latest.conversationId,
      request: { ...request, message },
    };
    if (intent.kind === 'confirm' || intent.kind === 'reject') {
      return {
        type: 'confirm',
        ...about,
        job_id: latest.id,
        decision: intent.kind === 'confirm' ? 'approve' : 'reject',
      };
    }
    const { base, seed, fromStep } = intent.kind === 'edit' ? intent : { base: undefined };
    const options = { ...optionsOf(base ?? latest), seed: base && (seed ?? optionsOf(base).seed) };
    return this.start(intent.reading, {
      ...about,
      after_job_id: latest.id,
      pipeline: latest.pipeline,
      origin: base ? 'edit' : 'message',
      parent_job_id: base?.id,
      from_step: fromStep,
      input: { message, mode: latest.input.mode, options: intake.options({}, options) },
      metadata: base?.metadata,
    });
  }

  private async start(reading: Reading, start: Start): Promise<PersonCommand> {
    const input = { ...start.input, ...reading.input };
    await passPreflight(this.platform, this.pipelines.named(start.pipeline).pipeline, input, start.owner);
    return {
      ...start,
      type: 'start',
      new_conversation: start.conversation_id === undefined,
      conversation_id: start.conversation_id ?? uuid(),
      job_id: uuid(),
      request: { ...start.request, analysis: reading.analysis },
      input,
      artifact_ids: await checkUploads(this.platform.log, start.owner, reading),
    };
  }

  private async latestJob({ owner }: Caller, conversationId: string): Promise<Job> {
    const conversation = await this.platform.log.read.conversation(conversationId);
    const [latest] = conversation?.owner === owner ? conversation.jobs.values() : [];
    if (!latest) throw conversationNotFound(conversationId);
    return latest;
  }
}

const mixedOperations = (isAsking: boolean): CairnError =>
  new CairnError(
    'invalid_operation',
    isAsking
      ? 'The job is asking a question. Answer it or stop the job, and then send the operations.'
      : 'Send operations by themselves, without a message or a value.',
  );

/** What stands for operations in the conversation's history. */
const describe = ({ length }: Fields[]): string =>
  `Made ${length === 1 ? 'a change' : `${length} changes`} by hand.`;

const optionsOf = ({ input }: Job): Fields => (isFields(input.options) ? input.options : {});

/** An answer as one text, whether it was picked, typed, or both. */
function wordsOf({ message, value }: MessageRequest): string {
  const picked = isFields(value) ? JSON.stringify(value) : [value ?? []].flat().join(', ');
  return [...new Set([picked, message ?? ''])].filter((part) => part.trim() !== '').join('. ');
}
