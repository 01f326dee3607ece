import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  CairnError,
  conversationNotFound,
  REPLY_STEP,
  subjects,
  type CommandOf,
  type CommandReply,
  type Erasure,
  type PersonCommand,
  type WorkerReply,
  type WorkerReport,
} from '#engine/contracts';
import {
  definitionOf,
  jobViewOf,
  moveJob,
  receiveReply,
  receiveReport,
  startJob,
  type Job,
  type StartTerms,
} from '#engine/pipeline';
import { currentTraceparent, Platform } from '#engine/runtime';
import { Conversations } from './conversations.js';
import { Dispatcher } from './dispatcher.js';

/** Puts what people want and what workers report before the decider. */
@Injectable()
export class Planner implements OnModuleInit {
  /** The hash of each pipeline's definition as it is configured now. */
  private readonly current = new Map<string, string>();

  constructor(
    private readonly platform: Platform,
    private readonly conversations: Conversations,
    private readonly dispatcher: Dispatcher,
  ) {}

  async onModuleInit(): Promise<void> {
    const { pipelines, config, log } = this.platform;
    for (const name of Object.keys(pipelines)) {
      this.current.set(name, await log.definitions.pin(definitionOf(name, pipelines, config.files)));
    }
  }

  async obey(command: PersonCommand): Promise<CommandReply> {
    const job =
      command.type === 'start'
        ? await this.start(command)
        : command.type === 'reply'
          ? await this.reply(command)
          : await this.conversations.decide(
              {
                conversationId: command.conversation_id,
                owner: command.owner,
                ...(command.type === 'answer'
                  ? { artifactIds: command.artifact_ids }
                  : { jobIds: [command.job_id] }),
              },
              (draft) => moveJob(draft, command),
            );
    const view = jobViewOf(job, await this.platform.log.definitions.get(job.definition));
    return this.platform.bus.fitsInReply(subjects.command, view)
      ? view
      : { job_id: view.job_id, cursor: view.cursor };
  }

  async receive(report: WorkerReport): Promise<WorkerReply> {
    const { conversation_id: conversationId, job_id: jobId } = report;
    const needsLeases = report.type === 'pick_up' || report.type === 'request_call';
    const isReply = report.type === 'finish' && report.step === REPLY_STEP;
    const named = isReply && report.outcome.kind === 'done' ? report.outcome.output.job_id : undefined;
    try {
      return await this.conversations.decide(
        {
          conversationId,
          jobIds: [jobId, typeof named === 'string' ? named : undefined],
          leasesOf: needsLeases ? jobId : undefined,
        },
        (draft): WorkerReply => {
          const job = draft.find(jobId);
          return job ? receiveReport(job, report) : { kind: 'abandon' };
        },
      );
    } catch (error) {
      if (error instanceof CairnError && error.code === 'conversation_not_found') return { kind: 'abandon' };
      if (isReply && error instanceof CairnError && error.code === 'too_many_jobs') {
        const outcome = {
          kind: 'failed',
          code: error.code,
          detail: error.message,
          retryable: false,
        } as const;
        return this.receive({ ...report, outcome });
      }
      throw error;
    }
  }

  async erase({ owner, conversation_id: id }: Erasure): Promise<null> {
    const conversation = await this.platform.log.read.conversation(id);
    if (conversation?.owner !== owner) throw conversationNotFound(id);
    await this.platform.log.erase(conversation.id);
    this.conversations.forget(conversation.id);
    this.dispatcher.announceErased(conversation);
    return null;
  }

  private termsFor(pipeline: string): StartTerms {
    const definition = this.current.get(pipeline);
    if (definition === undefined) {
      const detail = `The planner has no pipeline "${pipeline}". Give it the gateway's CAIRN_CONFIG_DIR.`;
      throw new CairnError('unknown_pipeline', detail);
    }
    const { jobBudgetUsd: budgetUsd, waitLimitMs } = this.platform.settings;
    return { definition, budgetUsd, waitLimitMs, traceparent: currentTraceparent() };
  }

  private reply(command: CommandOf<'reply'>): Promise<Job> {
    const terms = this.termsFor(command.pipeline);
    const matter = { conversationId: command.conversation_id, owner: command.owner };
    return this.conversations.decide(matter, (draft) => receiveReply(draft, command, terms));
  }

  private start(command: CommandOf<'start'>): Promise<Job> {
    const terms = this.termsFor(command.pipeline);
    return this.conversations.decide(
      {
        conversationId: command.conversation_id,
        owner: command.owner,
        isNew: command.new_conversation,
        // Its own id too: a repeat of this command may arrive after later jobs have come and gone.
        jobIds: [command.job_id, command.parent_job_id],
        definition: terms.definition,
        maxWorkingJobs: command.max_working_jobs,
        artifactIds: command.artifact_ids,
      },
      (draft) => startJob(draft, command, terms),
    );
  }
}
