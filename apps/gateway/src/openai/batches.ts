import { createHash, randomUUID } from 'node:crypto';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { CairnError, isWorking, type GenerateRequest, type JobView } from '#contracts';
import { Chat } from '../chat/chat.js';
import type { Turn } from '../chat/commands.js';
import { Jobs } from '../jobs/jobs.js';
import { Refusal } from './errors.js';

/** Just under the ten minutes after which OpenAI's clients give up. */
const WAIT_MS = 570_000;
/** How old a request can be that a client is still retrying. */
const RETRY_WINDOW_MS = 21 * 60_000;
/** A client whose connection broke is back within a second, and then wants the picture still. */
const GRACE_MS = 2000;

export interface Batch {
  /** One job is started for each picture. */
  count: number;
  job: GenerateRequest;
  /** All that was asked for, by which a repeat is known. */
  request: unknown;
  /** The client says that this is one of its automatic retries. */
  isRetry: boolean;
}

const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);

/** Runs the jobs behind one request for pictures, once however often the client sends it. */
@Injectable()
export class Batches implements OnModuleDestroy {
  /** How many requests wait for each job here. */
  private readonly waiting = new Map<string, number>();
  private isClosing = false;

  constructor(
    private readonly chat: Chat,
    private readonly jobs: Jobs,
  ) {}

  /** Connections that this gateway closes itself are no reason to stop jobs: their clients retry elsewhere. */
  onModuleDestroy(): void {
    this.isClosing = true;
  }

  async run(turn: Turn, batch: Batch, gone: AbortSignal): Promise<PromiseSettledResult<JobView>[]> {
    const openai_request = digestOf(batch.request);
    const openai_batch =
      turn.idempotencyKey === undefined
        ? ((batch.isRetry ? await this.earlierBatch(turn, openai_request) : undefined) ?? randomUUID())
        : digestOf(turn.idempotencyKey);
    const body = { ...batch.job, metadata: { ...batch.job.metadata, openai_request, openai_batch } };
    const keyed = (index: number): Turn => ({
      ...turn,
      waitMs: undefined,
      idempotencyKey: `openai ${openai_batch} ${index}`,
    });
    // The first goes alone, so that a request that is refused, or a key that is reused, starts nothing.
    await this.chat.generate(keyed(0), body);
    return Promise.allSettled(
      Array.from({ length: batch.count }, (_, index) => this.runOne(keyed(index), body, gone)),
    );
  }

  /** OpenAI's clients send no key of their own, so a retry is matched to the last request that was the same. */
  private async earlierBatch({ caller }: Turn, digest: string): Promise<string | undefined> {
    const query = { limit: 1, 'metadata.openai_request': digest };
    const [last] = (await this.jobs.list({ ...caller, operator: false }, query)).items;
    const isRecent = last && Date.now() - Date.parse(last.created_at) < RETRY_WINDOW_MS;
    return isRecent ? String(last.metadata.openai_batch) : undefined;
  }

  private async runOne(turn: Turn, body: GenerateRequest, gone: AbortSignal): Promise<JobView> {
    let { job } = await this.chat.generate(turn, body);
    const id = job.job_id;
    const giveUpAt = Date.now() + WAIT_MS;
    const onGone = (stopWaiting: () => void): void =>
      gone.aborted ? stopWaiting() : gone.addEventListener('abort', stopWaiting);
    this.waiting.set(id, (this.waiting.get(id) ?? 0) + 1);
    try {
      ({ job } = await this.chat.generate({ ...turn, waitMs: WAIT_MS, onGone }, body));
    } finally {
      const others = (this.waiting.get(id) ?? 1) - 1;
      if (others > 0) this.waiting.set(id, others);
      else this.waiting.delete(id);
    }
    if (!isWorking(job.status)) return job;

    const isLate = Date.now() >= giveUpAt;
    if (isLate || gone.aborted) setTimeout(() => void this.stopUnwanted(turn, job), GRACE_MS).unref();
    if (isLate)
      throw new Refusal(
        504,
        'timeout',
        `Job ${id} took longer than ${WAIT_MS / 1000} s, and is being stopped.`,
      );
    throw new CairnError('service_unavailable', `The wait for job ${id} was cut short. Try again.`);
  }

  private async stopUnwanted({ caller, route }: Turn, { job_id, conversation_id }: JobView): Promise<void> {
    if (this.isClosing || this.waiting.has(job_id)) return;
    const stop = { job_id, reason: 'Its caller no longer waits for it.' };
    // It may have finished meanwhile, and there is nobody left to tell.
    await this.chat.stop({ caller, route }, conversation_id, stop).catch(() => undefined);
  }
}
