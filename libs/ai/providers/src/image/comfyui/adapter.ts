import { once } from 'node:events';
import { z } from 'zod';
import { CairnError } from '#engine/contracts';
import type { Endpoint } from '../../http/endpoint.js';
import { complaintIn, failed, rejection, unknown, withoutAnswer, type Failed } from '../../http/failures.js';
import { postForm, postJson, send, textAt, type Reply } from '../../http/send.js';
import type { ImageAdapter, JobState, Submission } from '../port.js';
import { workflowFor } from './workflow.js';

const entries = z.array(z.array(z.unknown()));
const queue = z.object({ queue_running: entries, queue_pending: entries });
const image = z.object({ filename: z.string(), subfolder: z.string(), type: z.string() });
const history = z.record(
  z.string(),
  z.object({
    status: z
      .object({ status_str: z.string(), messages: z.array(z.tuple([z.string(), z.unknown()])) })
      .nullish(),
    outputs: z.record(z.string(), z.object({ images: z.array(image).catch([]) })),
  }),
);
const nodeErrors = z.object({
  node_errors: z.record(
    z.string(),
    z.object({ errors: z.array(z.object({ message: z.string(), details: z.string() })) }),
  ),
});
const progress = z.object({
  type: z.literal('progress'),
  data: z.object({ value: z.number(), max: z.number().positive() }),
});

export function comfyUi(endpoint: Endpoint): ImageAdapter {
  return {
    endpoint,
    async submit(request, jobId, signal) {
      const uploaded = request.reference && (await upload(endpoint, request.reference.png, jobId, signal));
      if (typeof uploaded === 'object') return uploaded;
      let prompt: unknown;
      try {
        prompt = workflowFor({ ...request, params: { ...request.params, job_id: jobId } }, uploaded);
      } catch (error) {
        if (!(error instanceof CairnError)) throw error;
        return { kind: 'failed', code: error.code, detail: error.message, retryable: false };
      }
      return submissionOf(
        endpoint,
        await postJson(endpoint, '/prompt', { prompt, prompt_id: jobId, client_id: jobId }, signal),
      );
    },
    jobs: {
      namedByCaller: true,
      async look(id, signal) {
        // The queue comes first: a job that finishes between the two requests is then in the history.
        if (await placeInQueue(endpoint, id, signal)) return { kind: 'working' };
        const record = history.parse(await read(endpoint, `/history/${encodeURIComponent(id)}`, signal))[id];
        return record ? stateOf(endpoint, record) : { kind: 'missing' };
      },
      async cancel(id, signal) {
        await postJson(endpoint, '/queue', { delete: [id] }, signal);
        // Older servers ignore the id and interrupt whatever runs, which may be someone else's job.
        if ((await placeInQueue(endpoint, id, signal)) === 'running') {
          await postJson(endpoint, '/interrupt', { prompt_id: id }, signal);
        }
      },
      listen: (id, onProgress, signal) => listen(endpoint, id, onProgress, signal),
    },
  };
}

/** An upload costs nothing, so whatever goes wrong with it is a plain failure. */
async function upload(
  endpoint: Endpoint,
  png: Uint8Array,
  jobId: string,
  signal: AbortSignal,
): Promise<string | Failed> {
  const form = { fields: { overwrite: 'true' }, png, fileName: `cairn-${jobId}.png` };
  const outcome = await postForm(endpoint, '/upload/image', form, signal).then(
    (reply) => textAt(reply.json, 'name') || rejection(endpoint, reply),
    (error: unknown) => withoutAnswer(endpoint, error),
  );
  return typeof outcome === 'object' && outcome.kind === 'unknown'
    ? failed(endpoint, 'error', 'the upload of the reference got no answer')
    : outcome;
}

function submissionOf(endpoint: Endpoint, reply: Reply): Submission {
  if (reply.ok) {
    // Older servers choose an id of their own.
    const jobId = textAt(reply.json, 'prompt_id');
    return jobId ? { kind: 'accepted', jobId } : unknown(endpoint, 'its reply named no job');
  }
  const faults = Object.values(nodeErrors.safeParse(reply.json).data?.node_errors ?? {}).flatMap(
    (node) => node.errors,
  );
  const lacksModel = faults.some(({ details }) => /^(ckpt|unet)_name\b/.test(details));
  const said = [complaintIn(reply), ...faults.map(({ message, details }) => `${message} (${details})`)].join(
    '; ',
  );
  // ComfyUI's own 500 is plain text, which would otherwise be taken for a proxy's.
  const fault = lacksModel ? 'model_unavailable' : reply.status === 500 ? 'error' : undefined;
  return rejection(endpoint, reply, fault, said);
}

async function read(endpoint: Endpoint, path: string, signal: AbortSignal): Promise<unknown> {
  const reply = await send(endpoint, path, { signal });
  if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
  return reply.json;
}

async function placeInQueue(
  endpoint: Endpoint,
  id: string,
  signal: AbortSignal,
): Promise<'running' | 'pending' | null> {
  const { queue_running, queue_pending } = queue.parse(await read(endpoint, '/queue', signal));
  if (queue_running.some((entry) => entry[1] === id)) return 'running';
  return queue_pending.some((entry) => entry[1] === id) ? 'pending' : null;
}

function stateOf(endpoint: Endpoint, { status, outputs }: z.infer<typeof history>[string]): JobState {
  const messages = new Map(status?.messages);
  if (messages.has('execution_interrupted')) return { kind: 'cancelled' };
  if (status?.status_str === 'error') {
    return failed(
      endpoint,
      'error',
      textAt(messages.get('execution_error'), 'exception_message') || 'no reason given',
    );
  }
  const images = Object.values(outputs).flatMap((output) => output.images);
  const chosen = images.findLast(({ type }) => type === 'output') ?? images.at(-1);
  return chosen
    ? { kind: 'ready', source: `view?${new URLSearchParams(chosen).toString()}` }
    : failed(endpoint, 'bad_output', 'the workflow saved no picture; end it with a SaveImage node');
}

/** The job's id is also the client's, so that this socket hears of that job alone. */
async function listen(
  endpoint: Endpoint,
  id: string,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const { WebSocket } = await import('ws');
  const socket = new WebSocket(`${endpoint.baseUrl}/ws?clientId=${encodeURIComponent(id)}`, {
    headers: endpoint.headers,
    handshakeTimeout: 2000,
    maxPayload: 16 * 2 ** 20,
  });
  signal.addEventListener('abort', () => socket.terminate(), { once: true });
  socket.on('error', () => undefined);
  socket.on('message', (frame: Buffer, isBinary) => {
    try {
      const step = isBinary ? undefined : progress.safeParse(JSON.parse(frame.toString())).data;
      if (step) onProgress(step.data.value / step.data.max);
    } catch {
      // Custom nodes send frames that are not JSON; they say nothing of progress.
    }
  });
  await once(socket, 'open');
}
