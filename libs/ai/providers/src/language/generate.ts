import type { FinishReason, LanguageModel, LanguageModelUsage, ModelMessage } from 'ai';
import { splitModelId } from '#ai/contracts';
import { textAt } from '../http/send.js';
import { messagesOf, type CompletionRequest, type Question } from './port.js';

export interface Generated {
  text: string;
  usage: LanguageModelUsage;
  finishReason: FinishReason;
  /** As a stream stated it. */
  refusal?: string;
}

type Sdk = typeof import('ai');

async function sdk(): Promise<Sdk> {
  // It would print its warnings into the command's output.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  return import('ai');
}

export async function generateWhole(model: LanguageModel, request: CompletionRequest): Promise<Generated> {
  const { generateText, Output } = await sdk();
  const { text, usage, finishReason } = await generateText(optionsFor(model, request, Output));
  return { text, usage, finishReason };
}

/** Throws unless the server said that the reply was over: a stream that merely ends may have been cut. */
export async function generateInPieces(model: LanguageModel, request: CompletionRequest): Promise<Generated> {
  const { streamText, Output } = await sdk();
  const options = { ...optionsFor(model, request, Output), includeRawChunks: true, onError: () => undefined };
  let [text, refusal] = ['', ''];
  let end: Omit<Generated, 'text'> | undefined;
  let fault: { error: unknown } | undefined;
  // Read to its end even after a fault, which closes the connection.
  for await (const part of streamText(options).fullStream) {
    if (part.type === 'error') fault ??= part;
    else if (part.type === 'raw') refusal += refusalIn(part.rawValue, 'delta');
    else if (part.type === 'finish' && (part.rawFinishReason !== undefined || refusal))
      end = { usage: part.totalUsage, finishReason: part.finishReason };
    else if (part.type === 'text-delta') {
      text += part.text;
      request.onText?.(part.text);
    }
  }
  if (fault) throw fault.error;
  if (!end) throw new Error('the stream ended early');
  return { ...end, text, refusal };
}

/** OpenAI and Google refuse inside a successful reply. */
export const refusalIn = (json: unknown, part: 'message' | 'delta'): string =>
  textAt(json, 'choices', '0', part, 'refusal') || textAt(json, 'promptFeedback', 'blockReason');

function optionsFor(model: LanguageModel, request: CompletionRequest, Output: Sdk['Output']) {
  const { entry } = request;
  const schema = entry.structured_output ? request.jsonSchema : undefined;
  return {
    model,
    system: request.system,
    messages: sdkMessages(request),
    maxOutputTokens: request.maxOutputTokens + entry.thinking_tokens,
    maxRetries: 0,
    abortSignal: request.signal,
    // The schema goes to the server, but the reply comes back as text: the SDK's parser rejects untidy JSON.
    output: {
      ...Output.text(),
      responseFormat: Promise.resolve(schema ? { type: 'json' as const, schema } : { type: 'text' as const }),
    },
    // Strict mode refuses any schema with an optional field.
    providerOptions: {
      [splitModelId(request.modelId).provider]: { strictJsonSchema: false, ...entry.provider_options },
    },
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
