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
import { isWorking } from '#engine/contracts/plain';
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

const segment = encodeURIComponent;

/** The routes that every pipeline shares. */
export class EngineClient {
  protected readonly transport: Transport;

  constructor(options: ClientOptions) {
    this.transport = new Transport(options);
  }

  generate(request: GenerateRequest, options?: MoveOptions): Promise<JobView> {
    return this.move('/chat/generate', request, options);
  }

  /** Answers a question, edits the presented result, or starts afresh. */
  message(job: JobName, reply: Omit<MessageRequest, keyof JobName>, options?: MoveOptions): Promise<JobView> {
    return this.move(
      '/chat/message',
      { conversation_id: job.conversation_id, job_id: job.job_id, ...reply },
      options,
    );
  }

  confirm(job: JobName, decision: Decision = 'approve', options?: MoveOptions): Promise<JobView> {
    return this.move(
      `/chat/confirm/${segment(job.conversation_id)}`,
      { job_id: job.job_id, decision },
      options,
    );
  }

  stop(job: JobName, reason?: string, options?: MoveOptions): Promise<JobView> {
    return this.move(`/chat/stop/${segment(job.conversation_id)}`, { job_id: job.job_id, reason }, options);
  }

  /** Given the job as it was read, it decides that hold and no later one. Given an id, it decides whichever is open. */
  review(
    job: string | { job_id: string; review: { hold_id?: string | undefined } | null },
    decision: Decision,
    options?: MoveOptions,
  ): Promise<JobView> {
    const { job_id, review } = typeof job === 'string' ? { job_id: job, review: null } : job;
    return this.move(`/jobs/${segment(job_id)}/review`, { decision, hold_id: review?.hold_id }, options);
  }

  fork(jobId: string, request: ForkRequest, options?: MoveOptions): Promise<JobView> {
    return this.move(`/jobs/${segment(jobId)}/fork`, request, options);
  }

  /** Takes a failed or stopped job up where it ended, in a new job that pays for nothing again. */
  resume(jobId: string, request: ResumeRequest = {}, options?: MoveOptions): Promise<JobView> {
    return this.move(`/jobs/${segment(jobId)}/resume`, request, options);
  }

  /** For a `wait` step. The payload is any JSON. */
  signal(jobId: string, name: string, payload: unknown = {}, options?: MoveOptions): Promise<JobView> {
    return this.move(`/jobs/${segment(jobId)}/signals/${segment(name)}`, payload, options);
  }

  job(jobId: string): Promise<JobView> {
    return this.read({ method: 'GET', path: `/jobs/${segment(jobId)}` });
  }

  jobRequest(jobId: string): Promise<JobRequestView> {
    return this.read({ method: 'GET', path: `/jobs/${segment(jobId)}/request` });
  }

  jobs({ metadata = {}, ...query }: Partial<JobsQuery> & { metadata?: Record<string, string> } = {}): Promise<
    Page<JobView>
  > {
    const filters = Object.fromEntries(
      Object.entries(metadata).map(([key, value]) => [`metadata.${key}`, value]),
    );
    return this.read({ method: 'GET', path: '/jobs', query: { ...query, ...filters } });
  }

  /** The job's trace as OTLP JSON, rebuilt from the log. */
  trace(jobId: string): Promise<Fields> {
    return this.read({ method: 'GET', path: `/jobs/${segment(jobId)}/trace` });
  }

  conversations(query: Partial<ConversationsQuery> = {}): Promise<Page<ConversationView>> {
    return this.read({ method: 'GET', path: '/conversations', query });
  }

  history(conversationId: string): Promise<History> {
    return this.read({ method: 'GET', path: `/chat/history/${segment(conversationId)}` });
  }

  checkpoints(query: Partial<CheckpointsQuery> = {}): Promise<Page<CheckpointView>> {
    return this.read({ method: 'GET', path: '/checkpoints', query });
  }

  me(): Promise<CallerView> {
    return this.read({ method: 'GET', path: '/me' });
  }

  /** Swaps the API key for a short-lived token, which a browser can hold in its place. */
  token(expiresInSeconds?: number, narrowing: Omit<TokenRequest, 'expires_in'> = {}): Promise<TokenView> {
    return this.read(postJson('/tokens', { ...narrowing, expires_in: expiresInSeconds }));
  }

  /** For operators. */
  spend(query: Partial<SpendQuery> = {}): Promise<SpendReport> {
    return this.read({ method: 'GET', path: '/spend', query });
  }

  /** For operators. */
  readonly keys = {
    create: (request: KeyRequest): Promise<NewKey> => this.read(postJson('/keys', request)),
    list: async (): Promise<KeyView[]> =>
      (await this.read<{ items: KeyView[] }>({ method: 'GET', path: '/keys' })).items,
    setBudget: (id: string, dailyBudgetUsd: number | null): Promise<KeyView> =>
      this.read(postJson(`/keys/${segment(id)}/budget`, { daily_budget_usd: dailyBudgetUsd })),
    revoke: (id: string): Promise<KeyView> => this.read({ method: 'DELETE', path: `/keys/${segment(id)}` }),
  };

  openApi(): Promise<Fields> {
    return this.read({ method: 'GET', path: '/openapi.json' });
  }

  async pipelines(): Promise<PipelineView[]> {
    return (await this.read<{ items: PipelineView[] }>({ method: 'GET', path: '/pipelines' })).items;
  }

  upload(file: Blob, filename = 'upload'): Promise<ArtifactView> {
    const body = new FormData();
    body.set('file', file, filename);
    return this.read({ method: 'POST', path: '/artifacts', body });
  }

  async download(artifactId: string): Promise<Uint8Array<ArrayBuffer>> {
    const response = await this.transport.send({ method: 'GET', path: `/artifacts/${segment(artifactId)}` });
    return new Uint8Array(await response.arrayBuffer());
  }

  /** For a file that is too large to hold, such as a batch's archive. */
  async downloadStream(artifactId: string): Promise<ReadableStream<Uint8Array>> {
    const response = await this.transport.send({ method: 'GET', path: `/artifacts/${segment(artifactId)}` });
    return response.body ?? new Blob([]).stream();
  }

  /** Frees its share of the upload quota. One that a conversation uses goes with that conversation instead. */
  async deleteUpload(artifactId: string): Promise<void> {
    await this.transport.send({ method: 'DELETE', path: `/artifacts/${segment(artifactId)}` });
  }

  async erase(conversationId: string): Promise<void> {
    await this.transport.send({ method: 'DELETE', path: `/chat/${segment(conversationId)}` });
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
    path: string,
    body: unknown,
    { wait, idempotencyKey, signal }: MoveOptions = {},
  ): Promise<JobView> {
    const call = postJson(path, body);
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

export const postJson = (path: string, body: unknown): Call => ({
  method: 'POST',
  path,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

/** `randomUUID` is missing from pages that are served without TLS. */
const randomKey = (): string =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('');
