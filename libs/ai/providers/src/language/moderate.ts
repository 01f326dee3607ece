import { z } from 'zod';
import { endpointOf, type Access } from '../http/endpoint.js';
import {
  failed,
  openAiFault,
  rejection,
  withoutAnswer,
  type Failed,
  type Unknown,
} from '../http/failures.js';
import { postJson } from '../http/send.js';
import type { InlineImage } from './port.js';

export interface ModerationRequest {
  /** `openai`, or `compatible` for a server with the same route. */
  provider?: string;
  access: Access;
  model?: string;
  text?: string;
  /** Pictures are judged only for sexual content, violence and self-harm. */
  image?: InlineImage;
  signal: AbortSignal;
}

export interface Moderation {
  kind: 'done';
  flagged: boolean;
  /** The provider's own names, such as `violence/graphic`. */
  categories: string[];
  scores: Record<string, number>;
}

const result = z.object({
  flagged: z.boolean(),
  categories: z.record(z.string(), z.boolean().nullable()),
  category_scores: z.record(z.string(), z.number()),
});
const verdict = z.object({ results: z.tuple([result]) });

/** One attempt at OpenAI's moderation route. It is free, so a lost answer is only a failure to retry. */
export async function moderate(request: ModerationRequest): Promise<Moderation | Failed> {
  const { provider = 'openai', model = 'omni-moderation-latest', text, image, signal } = request;
  const endpoint = endpointOf(provider, request.access);
  const url = image && `data:${image.mediaType};base64,${Buffer.from(image.bytes).toString('base64')}`;
  const input = [
    ...(text ? [{ type: 'text', text }] : []),
    ...(url ? [{ type: 'image_url', image_url: { url } }] : []),
  ];
  const settled = (outcome: Failed | Unknown): Failed =>
    outcome.kind === 'failed' ? outcome : failed(endpoint, 'error', 'the moderation request got no answer');
  try {
    const reply = await postJson(endpoint, '/moderations', { model, input }, signal);
    if (!reply.ok) return settled(rejection(endpoint, reply, openAiFault(reply)));
    const read = verdict.safeParse(reply.json).data?.results[0];
    if (!read) return failed(endpoint, 'bad_output', 'its verdict could not be read');
    const categories = Object.keys(read.categories).filter((name) => read.categories[name]);
    return { kind: 'done', flagged: read.flagged, categories, scores: read.category_scores };
  } catch (error) {
    return settled(withoutAnswer(endpoint, error));
  }
}
