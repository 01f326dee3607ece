import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import {
  CairnError,
  conversationNotFound,
  isFields,
  REPLY_STEP,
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
  type ResumeRequest,
  type StopRequest,
} from '#engine/contracts';
import type { OwnedConversation } from '#engine/event-log';
import {
  isBusy,
  isResumable,
  jobInProgress,
  staleJob,
  staleQuestion,
  stepsThatAre,
  type Job,
} from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import { refuseOtherPipeline } from '../access/narrowing.js';
import type { Submission } from '../dialogue/dialogue.js';
import { Pipelines } from '../dialogue/pipelines.js';
import { optionNamed } from '../dialogue/plain-dialogue.js';
import type { Caller } from '../http/caller.js';
import { Jobs } from '../jobs/jobs.js';
import { hasResult, isLastGoodVersion, standingOf } from '../jobs/standing.js';
import { checkUploads } from '../artifacts/check-uploads.js';
import { Commands, type Answered, type Turn } from './commands.js';
import { approvalBy } from './outside-commands.js';
import { passPreflight } from './preflight.js';

type Start = Omit<
  CommandOf<'start'>,
  'type' | 'job_id' | 'artifact_ids' | 'new_conversation' | 'conversation_id'
> & {
  conversation_id: string | undefined;
};

type Words = Pick<MessageRequest, 'message' | 'value'>;

/** Turns what people send into commands for the planner. */
@Injectable()
export class Chat {
  constructor(
    private readonly platform: Platform,
    private readonly pipelines: Pipelines,
    private readonly commands: Commands,
    private readonly jobs: Jobs,
  ) {}

  /** `more` is input that a product's own route adds. */
  generate(turn: Turn, body: GenerateRequest, more: Fields = {}): Promise<Answered> {
    return this.commands.send(turn, body, async (request) => {
      const intake = this.pipelines.openTo(turn.caller, body.pipeline);
      const message = intake.checkMessage(body.message);
      const own = this.jobs.holdingsOf(turn.caller);
      return this.start(
        turn.caller,
        await intake.dialogue.open(message, intake.checkContext(body.context), own),
        {
          owner: turn.caller.owner,
          conversation_id: body.conversation_id ?? undefined,
          request,
          pipeline: intake.name,
          origin: 'generate',
          input: {
            ...more,
            message,
            mode: body.mode ?? null,
            options: intake.options(turn.caller, body.options),
          },
          metadata: body.metadata ?? undefined,
        },
      );
    });
  }

  message(turn: Turn, body: MessageRequest): Promise<Answered> {
    return this.commands.send(turn, body, async (request) => {
      const conversation = await this.platform.log.read.conversation(body.conversation_id);
      const latest = latestJobOf(turn.caller, body.conversation_id, conversation);
      const open = stepsThatAre(latest, 'asking');
      const asked = body.question_id
        ? open.find(({ questionId }) => questionId === body.question_id)
        : open[0];
      if (body.question_id && !asked) throw staleQuestion(body.question_id, latest);
      const named = await this.earlierVersion(latest, body.job_id);
      // A step's question is answered here. One about a reply is answered by another reply.
      const answers = asked && !named && !this.isAboutReply(latest, asked);
      if (body.operations && (answers || (body.message ?? body.value) != null))
        throw mixedOperations(answers === true);
      if (answers) return this.answer(latest, asked, body, request);
      if (isBusy(latest)) throw jobInProgress(latest);
      if (body.value != null && !asked) throw staleQuestion('that this value answers', latest);
      return body.operations
        ? this.operate(turn.caller, latest, named, body.operations, request)
        : this.reply(latest, named, body, request);
    });
  }

  confirm(turn: Turn, conversationId: string, body: ConfirmRequest): Promise<Answered> {
    return this.commands.send(turn, [conversationId, body], async (request) => {
      const decision = body.decision ?? 'approve';
      const about = { owner: turn.caller.owner, conversation_id: conversationId, request };
      const conversation = await this.platform.log.read.conversation(conversationId);
      const review = conversation && approvalBy(turn.caller, conversation, body, request);
      if (review) return review;
      const latest = latestJobOf(turn.caller, conversationId, conversation);
      const version =
        decision === 'approve' && isResumable(latest) && (await this.jobs.versionBehind(latest));
      if (version && (body.job_id ?? version.id) === version.id && isLastGoodVersion(version, latest))
        return { ...this.takingUp(version, latest.id, request), origin: 'edit', take_up: 'approve' };
      return { type: 'confirm', ...about, job_id: body.job_id ?? undefined, decision };
    });
  }

  resume(turn: Turn, jobId: string, body: ResumeRequest): Promise<Answered> {
    return this.commands.send(turn, [jobId, body], async (request) => {
      const job = await this.jobs.find({ ...turn.caller, operator: false }, jobId);
      const intake = this.pipelines.openTo(turn.caller, job.pipeline);
      const input = { ...job.input, options: intake.options(turn.caller, body.options, optionsOf(job)) };
      await passPreflight(this.platform, intake.pipeline, input, turn.caller);
      // Only the latest job is resumed, so that resuming twice does not pay twice.
      return { ...this.takingUp(job, job.id, request), origin: 'fork', take_up: 'resume', input };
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

  fork(turn: Turn, jobId: string, body: ForkRequest): Promise<Answered> {
    return this.commands.send(turn, [jobId, body], async (request) => {
      const parent = await this.jobs.find({ ...turn.caller, operator: false }, jobId);
      const intake = this.pipelines.openTo(turn.caller, parent.pipeline);
      const own = this.jobs.holdingsOf(turn.caller);
      return this.start(
        turn.caller,
        await intake.dialogue.amend(parent, intake.checkChanges(body.context), own),
        {
          owner: parent.owner,
          conversation_id: parent.conversationId,
          request,
          pipeline: parent.pipeline,
          origin: 'fork',
          parent_job_id: parent.id,
          from_step: body.from_step,
          input: { ...parent.input, options: intake.options(turn.caller, body.options, optionsOf(parent)) },
          metadata: parent.metadata,
        },
      );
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
      read_with: reading.readWith,
      artifact_ids: await checkUploads(this.platform.log, job.owner, reading),
    };
  }

  /** Hands the reply to the planner unread. A step reads it, and the route answers once that has. */
  private async reply(
    latest: Job,
    named: Job | undefined,
    body: Words,
    request: RequestRecord,
    more: Fields = {},
  ): Promise<PersonCommand> {
    const intake = this.pipelines.named(latest.pipeline);
    const words = intake.checkMessage(wordsOf(body));
    const { received, read } = (named ? undefined : latest.replies.at(-1)) ?? {};
    const [open] = named ? [] : stepsThatAre(latest, 'asking');
    const picked = optionNamed(words, open?.question.options ?? []);
    const about = read?.about ?? (open && String(latest.input.message));
    const asked =
      about === undefined
        ? null
        : { question: open?.question.content ?? read?.say ?? '', about, picked: picked?.value ?? null };
    const version_id =
      (asked && received
        ? received.input.version_id
        : (named ?? (await this.jobs.versionBehind(latest)))?.id) ?? null;
    const standing = standingOf(latest);
    const message = picked?.label ?? words;
    return {
      type: 'reply',
      owner: latest.owner,
      conversation_id: latest.conversationId,
      request: { ...request, message },
      job_id: latest.id,
      pipeline: latest.pipeline,
      action: intake.dialogue.replyReader,
      input: { ...more, message, version_id, standing, asked },
      next_job_id: uuid(),
      seed: randomInt(2 ** 31),
    };
  }

  private async operate(
    caller: Caller,
    latest: Job,
    named: Job | undefined,
    operations: Fields[],
    request: RequestRecord,
  ): Promise<PersonCommand> {
    const intake = this.pipelines.named(latest.pipeline);
    const base = named ?? (await this.jobs.versionBehind(latest));
    const edit = await intake.dialogue.operate?.(operations, base, this.jobs.holdingsOf(caller));
    if (!edit || !base)
      throw new CairnError(
        'invalid_operation',
        `The pipeline "${latest.pipeline}" takes no operations. Send a message.`,
      );
    const message = describe(operations);
    if (edit.changesNothing)
      return this.reply(latest, named, { message }, request, { changes_nothing: true });
    const options = { ...optionsOf(base), seed: edit.seed ?? optionsOf(base).seed };
    return this.start(caller, edit.reading, {
      owner: latest.owner,
      conversation_id: latest.conversationId,
      request: { ...request, message },
      after_job_id: latest.id,
      pipeline: latest.pipeline,
      origin: 'edit',
      parent_job_id: base.id,
      input: { message, mode: latest.input.mode, options: intake.options(caller, {}, options) },
      metadata: base.metadata,
    });
  }

  private isAboutReply(job: Job, { path, question }: { path: string; question: QuestionDraft }): boolean {
    return (
      path === REPLY_STEP || this.pipelines.all.get(job.pipeline)?.dialogue.isAboutReply?.(question) === true
    );
  }

  /** The version that a reply names, unless that is the latest job. */
  private async earlierVersion(latest: Job, id: string | null | undefined): Promise<Job | undefined> {
    if (!id || id === latest.id) return undefined;
    const job = await this.platform.log.read.job(id);
    if (job?.conversationId === latest.conversationId && job.pipeline === latest.pipeline && hasResult(job))
      return job;
    throw staleJob(id, latest);
  }

  private takingUp(job: Job, latestId: string, request: RequestRecord): Omit<CommandOf<'start'>, 'origin'> {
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

  private async start(caller: Caller, reading: Submission, start: Start): Promise<PersonCommand> {
    const input = { ...start.input, ...reading.input };
    await passPreflight(this.platform, this.pipelines.named(start.pipeline).pipeline, input, caller);
    return {
      ...start,
      type: 'start',
      new_conversation: start.conversation_id === undefined,
      conversation_id: start.conversation_id ?? uuid(),
      job_id: uuid(),
      request: { ...start.request, analysis: reading.analysis },
      input,
      read_with: reading.readWith,
      artifact_ids: await checkUploads(this.platform.log, start.owner, reading),
    };
  }
}

function latestJobOf(caller: Caller, id: string, conversation: OwnedConversation | undefined): Job {
  const [latest] = conversation?.owner === caller.owner ? conversation.jobs.values() : [];
  if (!latest) throw conversationNotFound(id);
  refuseOtherPipeline(caller, latest.pipeline);
  return latest;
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
function wordsOf({ message, value }: Words): string {
  const picked = isFields(value) ? JSON.stringify(value) : [value ?? []].flat().join(', ');
  return [...new Set([picked, message ?? ''])].filter((part) => part.trim() !== '').join('. ');
}
