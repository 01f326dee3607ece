import { z } from 'zod';
import type { Endpoint } from '../../http/endpoint.js';
import { failed, rejection, unknown, type Fault } from '../../http/failures.js';
import { postJson, type Reply } from '../../http/send.js';
import { dataUri, type ImageAdapter, type ImageRequest, type JobState } from '../port.js';

const answer = z.object({
  data: z
    .array(
      z.object({
        imageURL: z.string().optional(),
        NSFWContent: z.boolean().optional(),
        cost: z.number().nonnegative().optional(),
        progress: z.number().optional(),
      }),
    )
    .default([]),
  errors: z
    .array(z.object({ code: z.string(), message: z.string().default(''), status: z.string().optional() }))
    .default([]),
});

const FAULTS: [RegExp, Fault][] = [
  [/credits|quota|balance|paymentRequired/i, 'quota_exhausted'],
  [/rateLimit/i, 'rate_limited'],
  [/contentPolicy|contentDetected|(prompt|image)Blocked|moderationFailed|invalidProviderContent/i, 'refused'],
  [/apiKey|^unauthorized|^forbidden|Suspended$/i, 'unauthorized'],
  [/^(invalid|unknown)Model$|^model(Unavailable|Disabled|NotReady|NotFound)$/, 'model_unavailable'],
  [/^(invalid|missing|unsupported|incompatible)/, 'bad_request'],
];
const faultOf = (code: string): Fault | undefined => FAULTS.find(([pattern]) => pattern.test(code))?.[1];

/** Runware takes our id for a task and refuses to run it twice. It has no cancel. */
export function runware(endpoint: Endpoint): ImageAdapter {
  return {
    endpoint,
    async submit(request, jobId, signal) {
      const reply = await postJson(endpoint, '', [taskOf(request, jobId)], signal);
      const read = answer.safeParse(reply.json).data;
      const [error] = read?.errors ?? [];
      if (error?.code === 'conflictTaskUUID') return { kind: 'accepted', jobId };
      if (error) return rejection(endpoint, reply, faultOf(error.code), error.message || error.code);
      if (!reply.ok) return rejection(endpoint, reply);
      return read ? { kind: 'accepted', jobId } : unknown(endpoint, 'its reply could not be read');
    },
    jobs: {
      namedByCaller: true,
      look: async (taskUUID, signal) =>
        stateOf(endpoint, await postJson(endpoint, '', [{ taskType: 'getResponse', taskUUID }], signal)),
    },
  };
}

function taskOf(request: ImageRequest, taskUUID: string): Record<string, unknown> {
  return {
    ...request.params,
    taskType: 'imageInference',
    taskUUID,
    deliveryMethod: 'async',
    model: request.model,
    positivePrompt: request.prompt,
    ...request.size,
    numberResults: 1,
    outputType: 'URL',
    outputFormat: 'PNG',
    includeCost: true,
    ...(request.negativePrompt && { negativePrompt: request.negativePrompt }),
    // Seeds start at 1.
    ...(request.seed !== undefined && { seed: request.seed || 2 ** 31 }),
    ...(request.steps !== undefined && { steps: request.steps }),
    ...(request.guidance !== undefined && { CFGScale: request.guidance }),
    ...(request.transparent && { advancedFeatures: { layerDiffuse: true } }),
    ...(request.reference && {
      seedImage: dataUri(request.reference.png),
      strength: request.reference.strength,
    }),
  };
}

function stateOf(endpoint: Endpoint, reply: Reply): JobState {
  const { data, errors } = answer.parse(reply.json);
  const [result] = data;
  const [error] = errors;
  if (result?.NSFWContent)
    return { ...failed(endpoint, 'refused', 'the picture was flagged'), cost_usd: result.cost };
  if (result?.imageURL) return { kind: 'ready', source: result.imageURL, costUsd: result.cost };
  if (error && /^task\w*NotFound$/.test(error.code)) return { kind: 'missing' };
  if (error?.code === 'taskCancelled') return { kind: 'cancelled' };
  // An error about the look itself must not pass for the task's failure, or the picture is bought again.
  if (error && (error.status === 'error' || faultOf(error.code) === 'refused')) {
    return failed(endpoint, faultOf(error.code) ?? 'error', error.message || error.code);
  }
  if (error || !reply.ok) throw new Error(error?.code ?? `HTTP ${reply.status}`);
  return { kind: 'working', fraction: result?.progress === undefined ? undefined : result.progress / 100 };
}
