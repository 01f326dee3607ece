import type { ModelMessage } from 'ai';
import { splitModelId } from '#ai/contracts';
import { messageOf } from '#engine/contracts';
import { endpointOf, type Endpoint } from '../http/endpoint.js';
import { failed, openAiFault, rejection, unknown, withoutAnswer, type Fault } from '../http/failures.js';
import { exchange, textAt, type Reply } from '../http/send.js';
import { costOf, estimateInputTokens, tokensIn } from './cost.js';
import { messagesOf, type Completion, type CompletionRequest, type Question } from './port.js';
import { LANGUAGE_PROVIDERS, SDK_MODELS } from './sdk-models.js';

/** What happened on the wire, which says more about a charge than the SDK's errors do. */
interface Wire {
  wasUsed: boolean;
  reply?: Reply;
  error?: unknown;
}

/** One attempt. Retrying is the planner's decision. */
export async function complete(request: CompletionRequest): Promise<Completion> {
  const { provider, model } = splitModelId(request.modelId);
  const endpoint = endpointOf(provider, request.access);
  const createModel = SDK_MODELS.get(provider);
  if (!createModel)
    return failed(
      endpoint,
      'model_unavailable',
      `language models come from ${LANGUAGE_PROVIDERS.join(', ')}`,
    );

  const { generateText, Output } = await import('ai');
  // The SDK would print its warnings into the command's output.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const wire: Wire = { wasUsed: false };
  const connection = {
    baseURL: endpoint.baseUrl,
    apiKey: endpoint.apiKey ?? '',
    fetch: tapped(endpoint, wire, request.signal),
  };
  const schema = request.entry.structured_output ? request.jsonSchema : undefined;
  try {
    const result = await generateText({
      model: await createModel(connection, model),
      system: request.system,
      messages: sdkMessages(request),
      maxOutputTokens: request.maxOutputTokens + request.entry.thinking_tokens,
      maxRetries: 0,
      abortSignal: request.signal,
      // The schema goes to the server, but the reply comes back as text: the SDK's parser rejects untidy JSON.
      output: {
        ...Output.text(),
        responseFormat: Promise.resolve(schema ? { type: 'json', schema } : { type: 'text' }),
      },
      // Strict mode refuses any schema with an optional field.
      providerOptions: { [provider]: { strictJsonSchema: false, ...request.entry.provider_options } },
    });
    const usage = {
      input_tokens: result.usage.inputTokens ?? estimateInputTokens(request),
      output_tokens: result.usage.outputTokens ?? tokensIn(result.text),
    };
    const cost_usd = costOf(usage, request.entry);
    const refusal =
      refusalIn(wire.reply) || (result.finishReason === 'content-filter' && 'the reply was filtered');
    if (refusal) return { ...failed(endpoint, 'refused', refusal), cost_usd };
    return { kind: 'done', text: result.text, isCutOff: result.finishReason === 'length', usage, cost_usd };
  } catch (error) {
    if (!wire.wasUsed)
      return failed(endpoint, request.signal.aborted ? 'error' : 'bad_request', messageOf(error));
    if (!wire.reply) return withoutAnswer(endpoint, wire.error);
    if (!wire.reply.ok) return rejection(endpoint, wire.reply, faultIn(wire.reply));
    const refusal = refusalIn(wire.reply);
    return refusal ? failed(endpoint, 'refused', refusal) : unknown(endpoint, 'its reply could not be read');
  }
}

/** Gives the SDK our own transport, with its size limit and no redirects, and notes what it saw. */
function tapped(endpoint: Endpoint, wire: Wire, signal: AbortSignal): typeof fetch {
  return async (url, init) => {
    signal.throwIfAborted();
    wire.wasUsed = true;
    const headers = { ...Object.fromEntries(new Headers(init?.headers)), ...endpoint.headers };
    const outgoing = { method: 'POST', headers, body: init?.body as string, signal };
    try {
      wire.reply = await exchange(url instanceof Request ? url.url : url.toString(), outgoing, 'manual');
    } catch (error) {
      wire.error = error;
      throw error;
    }
    return new Response(wire.reply.bytes, { status: wire.reply.status, headers: wire.reply.headers });
  };
}

function sdkMessages(question: Question): ModelMessage[] {
  const messages = messagesOf(question);
  const pictures = (question.images ?? []).map(({ bytes, mediaType }) => ({
    type: 'image' as const,
    image: bytes,
    mediaType,
  }));
  const first = pictures.length > 0 ? messages.findIndex(({ role }) => role === 'user') : -1;
  return messages.map((message, index) =>
    index === first
      ? { role: 'user', content: [...pictures, { type: 'text', text: message.content }] }
      : message,
  );
}

/** OpenAI and Google refuse inside a successful reply. */
const refusalIn = (reply: Reply | undefined): string =>
  textAt(reply?.json, 'choices', '0', 'message', 'refusal') ||
  textAt(reply?.json, 'promptFeedback', 'blockReason');

function faultIn(reply: Reply): Fault | undefined {
  const body = reply.bytes.toString();
  if (/"quotaId":\s*"[^"]*PerDay|credit balance is too low/.test(body)) return 'quota_exhausted';
  return body.includes('API_KEY_INVALID') ? 'unauthorized' : openAiFault(reply);
}
