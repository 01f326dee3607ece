import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import {
  CairnError,
  isFields,
  REPLY_STEP,
  type Fields,
  type MessageRequest,
  type PersonCommand,
  type QuestionDraft,
  type RequestRecord,
} from '#engine/contracts';
import {
  lastWordOf,
  isBusy,
  jobInProgress,
  staleJob,
  staleQuestion,
  stepsThatAre,
  type Job,
} from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import { checkUploads } from '../artifacts/check-uploads.js';
import { Pipelines } from '../dialogue/pipelines.js';
import { optionNamed } from '../dialogue/plain-dialogue.js';
import type { Caller } from '../http/caller.js';
import { Jobs } from '../jobs/jobs.js';
import { hasResult, standingOf } from '../jobs/standing.js';
import { latestJobOf } from './latest-job.js';
import { NewJobs, optionsOf } from './new-jobs.js';

type Words = Pick<MessageRequest, 'message' | 'value'>;

/** Tells whether a message is an answer to a step's question, a list of operations or a reply, and words its command. */
@Injectable()
export class Messages {
  constructor(
    private readonly platform: Platform,
    private readonly pipelines: Pipelines,
    private readonly newJobs: NewJobs,
    private readonly jobs: Jobs,
  ) {}

  async commandFor(caller: Caller, body: MessageRequest, request: RequestRecord): Promise<PersonCommand> {
    const conversation = await this.platform.log.read.conversation(body.conversation_id);
    const latest = latestJobOf(caller, body.conversation_id, conversation);
    const open = stepsThatAre(latest, 'asking');
    const asked = body.question_id ? open.find(({ questionId }) => questionId === body.question_id) : open[0];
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
      ? this.operate(caller, latest, named, body.operations, request)
      : this.reply(latest, named, body, request);
  }

  private async answer(
    job: Job,
    { questionId, question }: { questionId: string; question: QuestionDraft },
    body: MessageRequest,
    request: RequestRecord,
  ): Promise<PersonCommand> {
    const intake = await this.pipelines.of(job);
    const words = intake.checkMessage(wordsOf(body));
    const submission = intake.dialogue.answer(job, question, body);
    const answer = submission.picked ?? words;
    const label = question.options.find(({ value }) => value === answer)?.label;
    return {
      type: 'answer',
      owner: job.owner,
      conversation_id: job.conversationId,
      request: { ...request, message: label ?? answer, analysis: submission.analysis },
      question_id: questionId,
      answer,
      input: submission.input,
      read_with: submission.readWith,
      artifact_ids: await checkUploads(this.platform.log, job.owner, submission),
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
    // A question that was only said lapses once anything else happens, such as a confirmation.
    const isAsking = (open ?? lastWordOf(latest)) !== undefined;
    const about = isAsking ? (read?.about ?? (open && String(latest.input.message))) : undefined;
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
    return this.newJobs.start(caller, edit.reading, {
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

/** An answer as one text, whether it was picked, typed, or both. */
function wordsOf({ message, value }: Words): string {
  const picked = isFields(value) ? JSON.stringify(value) : [value ?? []].flat().join(', ');
  return [...new Set([picked, message ?? ''])].filter((part) => part.trim() !== '').join('. ');
}
