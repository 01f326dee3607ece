import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { SpanKind } from '@opentelemetry/api';
import {
  CairnError,
  isFields,
  isWorking,
  keyReused,
  parseCursor,
  subjects,
  type Endpoint,
  type JobView,
  type PersonCommand,
  type RequestRecord,
} from '#engine/contracts';
import { isDiskFull } from '#engine/event-log';
import { inSpan, isPassing, Platform } from '#engine/runtime';
import { Limits } from '../access/limits.js';
import { Signer } from '../access/signer.js';
import type { Caller } from '../http/caller.js';
import { Jobs } from '../jobs/jobs.js';
import { Watcher, type Watch } from '../stream/watcher.js';

/** One request that starts or moves a job, by whichever way it came. */
export interface Turn {
  caller: Caller;
  route: string;
  idempotencyKey?: string | undefined;
  waitMs?: number | undefined;
  /** Lets the transport end the wait when its caller has gone. */
  onGone?: (stopWaiting: () => void) => void;
}

export interface Answered {
  job: JobView;
  /** The caller waited, and the job now needs a person or has ended. */
  settled: boolean;
}

/** Commands that do nothing more when they arrive twice. */
const REPEATABLE = new Set<PersonCommand['type']>(['start', 'signal']);

/** Long enough to ride out a planner's restart. */
const PLANNER_PATIENCE_MS = 10_000;

/** How long a reply's route waits to learn which job the reply leads to, whether or not its caller waits. */
const READING_PATIENCE_MS = 120_000;

/** Sends people's commands to the planner, once for each idempotency key, and waits for the job if asked to. */
@Injectable()
export class Commands {
  constructor(
    private readonly platform: Platform,
    private readonly jobs: Jobs,
    private readonly watcher: Watcher,
    private readonly limits: Limits,
    private readonly signer: Signer,
  ) {}

  /** `compose` reads the conversation and words the command. A repeated request never gets that far. */
  send(
    turn: Turn,
    body: unknown,
    compose: (request: RequestRecord) => PersonCommand | Promise<PersonCommand>,
  ): Promise<Answered> {
    return inSpan(turn.route, { kind: SpanKind.SERVER }, async () => {
      const { route, waitMs, idempotencyKey: key } = turn;
      const idempotency = key === undefined ? undefined : { key, body_hash: hashOf([route, body]) };
      let job = await this.firstAnswer(turn, idempotency);
      let repliedAt: number | undefined;
      let watch: Watch | undefined;
      try {
        if (!job) {
          try {
            const command = await compose({ route, wait_ms: waitMs, idempotency });
            if (waitMs) watch = this.watcher.watch(command.conversation_id);
            if (command.type === 'start' || command.type === 'reply') {
              command.max_working_jobs = this.limits.of(turn.caller, 'CAIRN_MAX_WORKING_JOBS');
              command.guest = turn.caller.guest;
            }
            const reply = await this.ask(subjects.command, command, REPEATABLE.has(command.type));
            job =
              'status' in reply
                ? this.signer.job(turn.caller, reply)
                : await this.jobs.view(turn.caller, reply.job_id);
            if (command.type === 'reply') repliedAt = parseCursor(reply.cursor).seq;
          } catch (error) {
            // Its twin may have been stored in the meantime, which is what refused this one.
            job = await this.firstAnswer(turn, idempotency);
            if (!job) throw error;
          }
        }
        if (repliedAt !== undefined)
          job = await this.jobAfterReply(turn, job.conversation_id, job.job_id, repliedAt);
        if (waitMs === undefined) return { job, settled: false };
        if (!watch) {
          watch = this.watcher.watch(job.conversation_id);
          job = await this.jobs.view(turn.caller, job.job_id);
        }
        job = await this.waitFor(job, watch, turn);
        return { job, settled: !isWorking(job.status) };
      } finally {
        watch?.close();
      }
    });
  }

  /** A message that nobody received is always sent again; one that may have arrived, only if it is safe to repeat. */
  async ask<Message, Reply>(
    endpoint: Endpoint<Message, Reply>,
    message: Message,
    repeatable: boolean,
  ): Promise<Reply> {
    const giveUpAt = Date.now() + PLANNER_PATIENCE_MS;
    for (;;) {
      try {
        return await this.platform.bus.request(endpoint, message, repeatable ? 4000 : PLANNER_PATIENCE_MS);
      } catch (error) {
        const unheard = error instanceof CairnError && error.code === 'service_unavailable';
        const mayPass = repeatable && isPassing(error) && !isDiskFull(error);
        if (!(unheard || mayPass) || Date.now() > giveUpAt) throw error;
        await sleep(200);
      }
    }
  }

  private async firstAnswer(
    turn: Turn,
    idempotency: RequestRecord['idempotency'],
  ): Promise<JobView | undefined> {
    const first =
      idempotency && (await this.platform.log.index.findRequest(turn.caller.owner, idempotency.key));
    if (!first) return undefined;
    if (first.body_hash !== idempotency.body_hash) throw keyReused();
    const { replies } = await this.jobs.find(turn.caller, first.job_id);
    return replies.some(({ seq }) => seq === first.seq)
      ? this.jobAfterReply(turn, first.conversation_id, first.job_id, first.seq)
      : this.jobs.view(turn.caller, first.job_id);
  }

  /** Waits until the reply that was stored at `seq` has been read, and gives the job that it led to. */
  private async jobAfterReply(
    { caller, onGone }: Turn,
    conversationId: string,
    jobId: string,
    seq: number,
  ): Promise<JobView> {
    const watch = this.watcher.watch(conversationId);
    const timer = setTimeout(() => watch.close(), READING_PATIENCE_MS);
    onGone?.(() => watch.close());
    try {
      for (let seen = seq; ;) {
        const { replies, lastSeq } = await this.jobs.find(caller, jobId);
        const read = replies.findLast((reply) => reply.seq <= seq)?.read;
        if (read?.refusal) throw new CairnError(read.refusal.code, read.refusal.detail);
        if (read) return await this.jobs.view(caller, read.led_to ?? jobId);
        const hint = await watch.beyond(Math.max(seen, lastSeq));
        if (!hint) {
          const detail =
            'The message is stored, but has not been read yet. Follow the conversation for what comes of it.';
          throw new CairnError('service_timeout', detail);
        }
        seen = hint.head;
      }
    } finally {
      clearTimeout(timer);
      watch.close();
    }
  }

  private async waitFor(accepted: JobView, watch: Watch, { caller, waitMs, onGone }: Turn): Promise<JobView> {
    const timer = setTimeout(() => watch.close(), waitMs);
    onGone?.(() => watch.close());
    let [job, seen] = [accepted, parseCursor(accepted.cursor).seq];
    try {
      while (isWorking(job.status)) {
        const hint = await watch.beyond(seen);
        if (hint) seen = hint.head;
        if (hint?.job?.id === job.job_id && isWorking(hint.job.status)) continue;
        job =
          hint?.view?.job_id === job.job_id
            ? this.signer.job(caller, hint.view)
            : await this.jobs.view(caller, job.job_id);
        if (!hint) break;
      }
    } catch (error) {
      // The request is stored. A database that is away must not make it look as if it had failed.
      if (error instanceof CairnError) throw error;
    } finally {
      clearTimeout(timer);
    }
    return job;
  }
}

/** The same for the same body, in whatever order its keys were written. */
function hashOf(value: unknown): string {
  const sorted = (_key: string, item: unknown): unknown =>
    isFields(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item;
  return createHash('sha256').update(JSON.stringify(value, sorted)).digest('base64url').slice(0, 22);
}
