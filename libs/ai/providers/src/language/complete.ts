import { splitModelId } from '#ai/contracts';
import { messageOf } from '#engine/contracts';
import { endpointOf, type Endpoint } from '../http/endpoint.js';
import {
  breakOf,
  failed,
  openAiFault,
  rejection,
  unknown,
  withoutAnswer,
  type Fault,
} from '../http/failures.js';
import { textAt, type Reply } from '../http/send.js';
import { costOf, estimateInputTokens, tokensIn } from './cost.js';
import { generateInPieces, generateWhole, refusalIn, type Generated } from './generate.js';
import { LANGUAGE_PROVIDERS, type Completion, type CompletionRequest } from './port.js';
import { SDK_MODELS } from './sdk-models.js';
import { TappedWire } from './tapped-wire.js';

/** One attempt. Retrying is the planner's decision. */
export async function complete(request: CompletionRequest): Promise<Completion> {
  const { provider, model: name } = splitModelId(request.modelId);
  const endpoint = endpointOf(provider, request.access);
  const createModel = SDK_MODELS.get(provider);
  if (!createModel)
    return failed(
      endpoint,
      'model_unavailable',
      `language models come from ${LANGUAGE_PROVIDERS.join(', ')}`,
    );

  const attempt = async (generate: typeof generateWhole, wire: TappedWire): Promise<Completion> => {
    try {
      const connection = { baseURL: endpoint.baseUrl, apiKey: endpoint.apiKey ?? '', fetch: wire.fetch };
      const generated = await generate(await createModel(connection, name), request);
      return completionOf(generated, request, endpoint, wire);
    } catch (error) {
      return failureOf(error, request, endpoint, wire);
    }
  };
  const wire = new TappedWire(endpoint, request.signal);
  if (!request.onText || !request.entry.streams) return attempt(generateWhole, wire);

  const streamed = await attempt(generateInPieces, wire);
  const { reply } = wire;
  if (!reply) return streamed;
  // A server that answered whole has been paid, so the same answer is read again.
  if (reply.ok) return reply.json === undefined ? streamed : attempt(generateWhole, wire);
  return refusesToStream(reply) ? attempt(generateWhole, new TappedWire(endpoint, request.signal)) : streamed;
}

/** Such a refusal costs nothing. Google's streams have a path of their own, which a proxy may not know. */
const refusesToStream = ({ status, bytes, json }: Reply): boolean =>
  ([400, 403, 404, 422].includes(status) && /\bstream/i.test(bytes.toString())) ||
  (status === 404 && json === undefined);

function completionOf(
  { text, finishReason, ...generated }: Generated,
  request: CompletionRequest,
  endpoint: Endpoint,
  wire: TappedWire,
): Completion {
  const usage = {
    input_tokens: generated.usage.inputTokens ?? estimateInputTokens(request),
    output_tokens: generated.usage.outputTokens ?? tokensIn(text),
  };
  const cost_usd = costOf(usage, request.entry);
  const refusal =
    (generated.refusal ?? refusalIn(wire.reply?.json, 'message')) ||
    (finishReason === 'content-filter' && 'the reply was filtered');
  if (refusal) return { ...failed(endpoint, 'refused', refusal), cost_usd };
  return { kind: 'done', text, isCutOff: finishReason === 'length', usage, cost_usd };
}

function failureOf(
  error: unknown,
  request: CompletionRequest,
  endpoint: Endpoint,
  wire: TappedWire,
): Completion {
  if (!wire.wasUsed)
    return failed(endpoint, request.signal.aborted ? 'error' : 'bad_request', messageOf(error));
  if (wire.isStream) {
    const cause = error instanceof Error ? breakOf(error).cause : textAt(error, 'message');
    return unknown(endpoint, `its reply broke off (${cause.slice(0, 200)})`);
  }
  if (!wire.reply) return withoutAnswer(endpoint, wire.error);
  if (!wire.reply.ok) return rejection(endpoint, wire.reply, faultIn(wire.reply));
  const refusal = refusalIn(wire.reply.json, 'message');
  return refusal ? failed(endpoint, 'refused', refusal) : unknown(endpoint, 'its reply could not be read');
}

function faultIn(reply: Reply): Fault | undefined {
  const body = reply.bytes.toString();
  if (/"quotaId":\s*"[^"]*PerDay|credit balance is too low/.test(body)) return 'quota_exhausted';
  return body.includes('API_KEY_INVALID') ? 'unauthorized' : openAiFault(reply);
}
