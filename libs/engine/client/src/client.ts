import type {
  ArtifactView,
  CallerView,
  CheckpointsQuery,
  CheckpointView,
  ConversationsQuery,
  ConversationView,
  Decision,
  Fields,
  ForkRequest,
  Frame,
  GenerateRequest,
  History,
  JobRequestView,
  JobsQuery,
  JobView,
  KeyRequest,
  KeyView,
  MessageRequest,
  NewKey,
  Page,
  PipelineView,
  ResumeRequest,
  SpendQuery,
  SpendReport,
  TokenRequest,
  TokenView,
} from '#engine/contracts';
import { addresses, isWorking, targetOf, type Target } from '#engine/contracts/plain';
import { notAGateway } from './errors.js';
import { streamFrames, type StreamOptions } from './stream.js';
import { Transport, type Call, type ClientOptions } from './transport.js';

export interface MoveOptions {
  /** Seconds to wait for the job to need a person or to end, at most 300. */
  wait?: number;
  /** By default a new one for each call, which makes the client's own retries safe. */
  idempotencyKey?: string;
  signal?: AbortSignal | undefined;
}

/** A job, or just its ids. Naming the job keeps a late request from landing on the next one. */
export type JobName = Pick<JobView, 'job_id' | 'conversation_id'>;

/** The routes that every pipeline shares. */
export class EngineClient {
  protected readonly transport: Transport;

  constructor(options: ClientOptions) {
    this.transport = new Transport(options);
  }

  generate(request: GenerateRequest, options?: MoveOptions): Promise<JobView> {
    return this.move(targetOf(addresses.generate), request, options);
  }

  /** Answers a question, edits the presented result, or starts afresh. */
  message(job: JobName, reply: Omit<MessageRequest, keyof JobName>, options?: MoveOptions): Promise<JobView> {
    return this.move(
      targetOf(addresses.message),
      { conversation_id: job.conversation_id, job_id: job.job_id, ...reply },
      options,
    );
  }

  confirm(job: JobName, decision: Decision = 'approve', options?: MoveOptions): Promise<JobView> {
    return this.move(
      targetOf(addresses.confirm, job.conversation_id),
      { job_id: job.job_id, decision },
      options,
    );
  }

  stop(job: JobName, reason?: string, options?: MoveOptions): Promise<JobView> {
    return this.move(targetOf(addresses.stop, job.conversation_id), { job_id: job.job_id, reason }, options);
  }

  /** Given the job as it was read, it decides that hold and no later one. Given an id, it decides whichever is open. */
  review(
    job: string | { job_id: string; review: { hold_id?: string | undefined } | null },
    decision: Decision,
    options?: MoveOptions,
  ): Promise<JobView> {
    const { job_id, review } = typeof job === 'string' ? { job_id: job, review: null } : job;
    return this.move(targetOf(addresses.review, job_id), { decision, hold_id: review?.hold_id }, options);
  }

  fork(jobId: string, request: ForkRequest, options?: MoveOptions): Promise<JobView> {
    return this.move(targetOf(addresses.fork, jobId), request, options);
  }

  /** Takes a failed or stopped job up where it ended, in a new job that pays for nothing again. */
  resume(jobId: string, request: ResumeRequest = {}, options?: MoveOptions): Promise<JobView> {
    return this.move(targetOf(addresses.resume, jobId), request, options);
  }

  /** For a `wait` step. The payload is any JSON. */
  signal(jobId: string, name: string, payload: unknown = {}, options?: MoveOptions): Promise<JobView> {
    return this.move(targetOf(addresses.signal, jobId, name), payload, options);
  }

  job(jobId: string): Promise<JobView> {
    return this.read(targetOf(addresses.job, jobId));
  }

  jobRequest(jobId: string): Promise<JobRequestView> {
    return this.read(targetOf(addresses.jobRequest, jobId));
  }

  jobs({ metadata = {}, ...query }: Partial<JobsQuery> & { metadata?: Record<string, string> } = {}): Promise<
    Page<JobView>
  > {
    const filters = Object.fromEntries(
      Object.entries(metadata).map(([key, value]) => [`metadata.${key}`, value]),
    );
    return this.read({ ...targetOf(addresses.jobs), query: { ...query, ...filters } });
  }

  /** The job's trace as OTLP JSON, rebuilt from the log. */
  trace(jobId: string): Promise<Fields> {
    return this.read(targetOf(addresses.trace, jobId));
  }

  conversations(query: Partial<ConversationsQuery> = {}): Promise<Page<ConversationView>> {
    return this.read({ ...targetOf(addresses.conversations), query });
  }

  history(conversationId: string): Promise<History> {
    return this.read(targetOf(addresses.history, conversationId));
  }

  checkpoints(query: Partial<CheckpointsQuery> = {}): Promise<Page<CheckpointView>> {
    return this.read({ ...targetOf(addresses.checkpoints), query });
  }

  me(): Promise<CallerView> {
    return this.read(targetOf(addresses.me));
  }

  /** Swaps the API key for a short-lived token, which a browser can hold in its place. */
  token(expiresInSeconds?: number, narrowing: Omit<TokenRequest, 'expires_in'> = {}): Promise<TokenView> {
    return this.read(withJson(targetOf(addresses.token), { ...narrowing, expires_in: expiresInSeconds }));
  }

  /** For operators. */
  spend(query: Partial<SpendQuery> = {}): Promise<SpendReport> {
    return this.read({ ...targetOf(addresses.spend), query });
  }

  /** For operators. */
  readonly keys = {
    create: (request: KeyRequest): Promise<NewKey> =>
      this.read(withJson(targetOf(addresses.createKey), request)),
    list: async (): Promise<KeyView[]> =>
      (await this.read<{ items: KeyView[] }>(targetOf(addresses.keys))).items,
    setBudget: (id: string, dailyBudgetUsd: number | null): Promise<KeyView> =>
      this.read(withJson(targetOf(addresses.setKeyBudget, id), { daily_budget_usd: dailyBudgetUsd })),
    revoke: (id: string): Promise<KeyView> => this.read(targetOf(addresses.revokeKey, id)),
  };

  openApi(): Promise<Fields> {
    return this.read(targetOf(addresses.openApi));
  }

  async pipelines(): Promise<PipelineView[]> {
    return (await this.read<{ items: PipelineView[] }>(targetOf(addresses.pipelines))).items;
  }

  upload(file: Blob, filename = 'upload'): Promise<ArtifactView> {
    const body = new FormData();
    body.set('file', file, filename);
    return this.read({ ...targetOf(addresses.upload), body });
  }

  async download(artifactId: string): Promise<Uint8Array<ArrayBuffer>> {
    const response = await this.transport.send(targetOf(addresses.download, artifactId));
    return new Uint8Array(await response.arrayBuffer());
  }

  /** For a file that is too large to hold, such as a batch's archive. */
  async downloadStream(artifactId: string): Promise<ReadableStream<Uint8Array>> {
    const response = await this.transport.send(targetOf(addresses.download, artifactId));
    return response.body ?? new Blob([]).stream();
  }

  /** Frees its share of the upload quota. One that a conversation uses goes with that conversation instead. */
  async deleteUpload(artifactId: string): Promise<void> {
    await this.transport.send(targetOf(addresses.deleteUpload, artifactId));
  }

  async erase(conversationId: string): Promise<void> {
    await this.transport.send(targetOf(addresses.erase, conversationId));
  }

  stream(conversationId: string, options: StreamOptions = {}): AsyncGenerator<Frame> {
    return streamFrames(this.transport, conversationId, options);
  }

  /** Follows a job until it needs a person or has ended, however long that takes. */
  async settle(
    job: JobView,
    { onFrame, onDelta, signal, until = ({ status }) => !isWorking(status) }: SettleOptions = {},
  ): Promise<JobView> {
    if (until(job)) return job;
    for await (const frame of this.stream(job.conversation_id, { after: job.cursor, signal, onDelta })) {
      if (frame.job_id !== job.job_id) continue;
      onFrame?.(frame);
      if (frame.type !== 'status' || !until(frame)) continue;
      // A status can be passed through within one commit, so the job itself has the last word.
      const now = await this.job(job.job_id);
      if (until(now)) return now;
    }
    return job;
  }

  private move(
    target: Target,
    body: unknown,
    { wait, idempotencyKey, signal }: MoveOptions = {},
  ): Promise<JobView> {
    const call = withJson(target, body);
    const headers = { ...call.headers, 'idempotency-key': idempotencyKey ?? randomKey() };
    return this.read({ ...call, headers, query: { wait }, signal });
  }

  /** The gateway holds its answers to the contracts, so they are not checked again here. */
  protected async read<T>(call: Call): Promise<T> {
    const response = await this.transport.send(call);
    if (!response.headers.get('content-type')?.includes('html')) return (await response.json()) as T;
    throw notAGateway(response.url, response.status);
  }
}

export interface SettleOptions {
  onFrame?: (frame: Frame) => void;
  onDelta?: StreamOptions['onDelta'];
  signal?: AbortSignal | undefined;
  until?: (job: Pick<JobView, 'status'>) => boolean;
}

export const withJson = (target: Target, body: unknown): Call => ({
  ...target,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

/** `randomUUID` is missing from pages that are served without TLS. */
const randomKey = (): string =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('');
