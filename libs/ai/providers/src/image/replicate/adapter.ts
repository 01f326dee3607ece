import { z } from 'zod';
import type { Endpoint } from '../../http/endpoint.js';
import { complaintIn, failed, rejection, unknown } from '../../http/failures.js';
import { postJson, send, textAt } from '../../http/send.js';
import { dataUri, type ImageAdapter, type ImageRequest, type JobState } from '../port.js';

const prediction = z.object({
  status: z.string(),
  output: z.unknown().optional(),
  error: z.unknown().optional(),
  logs: z.string().nullish(),
});

const pathOf = (id: string): string => `/predictions/${encodeURIComponent(id)}`;

/** Models are `owner/name`, or `owner/name:version` for those that Replicate does not maintain itself. */
export function replicate(endpoint: Endpoint): ImageAdapter {
  return {
    endpoint,
    async submit(request, _jobId, signal) {
      const [model = '', version] = request.model.split(':');
      const path = version ? '/predictions' : `/models/${model}/predictions`;
      const reply = await postJson(endpoint, path, { version, input: inputOf(request) }, signal);
      if (!reply.ok) {
        const isGone = /version.*(does not exist|not permitted|disabled)/i.test(complaintIn(reply));
        return rejection(endpoint, reply, isGone ? 'model_unavailable' : undefined);
      }
      const jobId = textAt(reply.json, 'id');
      return jobId ? { kind: 'accepted', jobId } : unknown(endpoint, 'its reply named no prediction');
    },
    jobs: {
      namedByCaller: false,
      async look(id, signal) {
        const reply = await send(endpoint, pathOf(id), { signal });
        if (reply.status === 404) return { kind: 'missing' };
        if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
        return stateOf(endpoint, prediction.parse(reply.json));
      },
      async cancel(id, signal) {
        const { status } = await send(endpoint, `${pathOf(id)}/cancel`, { method: 'POST', signal });
        if (status >= 500 || status === 429) throw new Error(`HTTP ${status}`);
      },
    },
  };
}

/** Each model names its own inputs: `input_names` renames ours, and `aspect_ratios` stands in for sizes. */
function inputOf(request: ImageRequest): Record<string, unknown> {
  const { input_names, aspect_ratios, ...fixed } = request.params;
  const { width, height } = request.size;
  const aspect_ratio = textAt(aspect_ratios, `${width}x${height}`);
  const inputs = Object.entries<unknown>({
    prompt: request.prompt,
    ...(aspect_ratio ? { aspect_ratio } : { width, height }),
    negative_prompt: request.negativePrompt,
    seed: request.seed,
    num_inference_steps: request.steps,
    guidance_scale: request.guidance,
    image: request.reference && dataUri(request.reference.png),
    prompt_strength: request.reference?.strength,
  }).filter(([, value]) => value !== undefined);
  return {
    ...fixed,
    ...Object.fromEntries(inputs.map(([name, value]) => [textAt(input_names, name) || name, value])),
  };
}

function stateOf(endpoint: Endpoint, { status, output, error, logs }: z.infer<typeof prediction>): JobState {
  switch (status) {
    case 'succeeded': {
      const source = [output].flat().find((item) => typeof item === 'string');
      // Outputs are erased after an hour, and the prediction still says that it succeeded.
      return source ? { kind: 'ready', source } : unknown(endpoint, 'its picture is no longer there');
    }
    case 'failed': {
      const said = typeof error === 'string' ? error : JSON.stringify(error ?? 'no reason given');
      return failed(endpoint, /nsfw|\bE005\b|flagged as sensitive/i.test(said) ? 'refused' : 'error', said);
    }
    case 'canceled':
      return { kind: 'cancelled' };
    case 'aborted':
      return { kind: 'cancelled', cost_usd: 0 };
    default: {
      // The only sign of progress is the model's own progress bar in its log.
      const percent = [...(logs ?? '').slice(-2000).matchAll(/(\d{1,3})%\s*\|/g)].at(-1)?.[1];
      return { kind: 'working', fraction: percent === undefined ? undefined : Number(percent) / 100 };
    }
  }
}
