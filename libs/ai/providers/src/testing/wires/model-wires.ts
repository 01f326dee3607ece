import type { Answer, Json, RecordedRequest } from '../fake-server.js';
import type { Rejection } from './image-wire.js';
import { openAiRejection } from './openai.js';

/** A request to a language model, whichever protocol carried it. */
export interface ModelRequest {
  model: string;
  system: string;
  /** The text of each turn, in order. */
  messages: string[];
  images: number;
  /** The JSON schema that the server was asked to hold the reply to. */
  schema?: Json;
}

/** A string is the model's text. `lost_answer` cuts the connection, and `error` is a 400 in those words. */
export type ModelReply =
  string | { json: unknown } | { cutOff: string } | { error: string } | { fault: Rejection | 'lost_answer' };

export interface ModelWire {
  read: (request: RecordedRequest) => ModelRequest;
  say: (text: string, isCutOff: boolean, request: RecordedRequest) => Answer;
  reject: (rejection: Rejection, retryAfterSeconds: number) => Answer;
  /** The events in which it would stream a successful answer, a word at a time. */
  stream: (body: Json, request: RecordedRequest) => Json[];
}

/** Each event costs the SDK time, so only the first words come one by one. */
function wordsOf(text: string | null | undefined) {
  const words = text?.slice(0, 100).match(/\s*\S+|\s+/g) ?? [];
  return text && text.length > 100 ? [...words, text.slice(100)] : words;
}

const [INPUT_TOKENS, OUTPUT_TOKENS] = [100, 20];
const partsOf = (content: Json): Json[] =>
  typeof content === 'string' ? [{ text: content }] : (content ?? []);
const textOf = (content: Json) =>
  partsOf(content)
    .map((part) => part.text ?? '')
    .join('');
const imagesIn = (contents: Json[]) =>
  contents.flatMap(partsOf).filter((part) => part.text === undefined).length;

const chatCompletion = (message: Json, finish_reason: string) => ({
  body: {
    id: 'chatcmpl-fake',
    object: 'chat.completion',
    choices: [{ index: 0, message: { role: 'assistant', ...message }, finish_reason }],
    usage: {
      prompt_tokens: INPUT_TOKENS,
      completion_tokens: OUTPUT_TOKENS,
      total_tokens: INPUT_TOKENS + OUTPUT_TOKENS,
    },
  },
});

export const chatWire: ModelWire = {
  read({ body }) {
    const isSystem = (message: Json) => ['system', 'developer'].includes(message.role);
    const turns = (body.messages as Json[])
      .filter((message) => !isSystem(message))
      .map((message): unknown => message.content);
    const system = textOf(body.messages.find(isSystem)?.content);
    return {
      model: body.model,
      system,
      messages: turns.map(textOf),
      images: imagesIn(turns),
      schema: body.response_format?.json_schema?.schema,
    };
  },
  say: (content, isCutOff) => chatCompletion({ content }, isCutOff ? 'length' : 'stop'),
  reject: (rejection, wait) =>
    rejection === 'refusal'
      ? chatCompletion({ content: null, refusal: 'I cannot help with that.' }, 'stop')
      : openAiRejection(rejection, wait),
  stream({ id, choices: [{ message, finish_reason }], usage }, { body }) {
    const chunk = (delta: Json, finish_reason = null) => ({
      id,
      choices: [{ index: 0, delta, finish_reason }],
    });
    return [
      chunk({ role: 'assistant', refusal: message.refusal }),
      ...wordsOf(message.content).map((content) => chunk({ content })),
      chunk({}, finish_reason),
      ...(body.stream_options?.include_usage ? [{ id, choices: [], usage }] : []),
      '[DONE]',
    ];
  },
};

const anthropicMessage = (content: unknown[], stop_reason: string) => ({
  body: {
    id: 'msg_fake',
    type: 'message',
    role: 'assistant',
    content,
    stop_reason,
    usage: { input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS },
  },
});
const anthropicError = (status: number, type: string, message: string) => ({
  status,
  body: { type: 'error', error: { type, message } },
});

export const anthropicWire: ModelWire = {
  read({ body }) {
    const turns = (body.messages as Json[]).map((message): unknown => message.content);
    const schema =
      (body.output_config?.format ?? body.output_format)?.schema ?? body.tools?.[0]?.input_schema;
    return {
      model: body.model,
      system: textOf(body.system),
      messages: turns.map(textOf),
      images: imagesIn(turns),
      schema,
    };
  },
  say(text, isCutOff, { body }) {
    // For models without structured output, the SDK asks for the object as a tool's input.
    const [tool] = body.tools ?? [];
    if (tool && !isCutOff)
      return anthropicMessage(
        [{ type: 'tool_use', id: 'toolu_fake', name: tool.name, input: JSON.parse(text) }],
        'tool_use',
      );
    return anthropicMessage([{ type: 'text', text }], isCutOff ? 'max_tokens' : 'end_turn');
  },
  reject: (rejection, wait) =>
    ({
      bad_request: anthropicError(400, 'invalid_request_error', 'max_tokens is too large'),
      rate_limited: {
        ...anthropicError(429, 'rate_limit_error', 'Rate limited'),
        headers: { 'retry-after': String(wait) },
      },
      server_error: anthropicError(529, 'overloaded_error', 'Overloaded'),
      refusal: anthropicMessage([], 'refusal'),
      quota: anthropicError(
        400,
        'invalid_request_error',
        'Your credit balance is too low to access the API.',
      ),
      forbidden: anthropicError(403, 'permission_error', 'Your organization must be verified'),
      unavailable_model: anthropicError(404, 'not_found_error', 'model not found'),
    })[rejection],
  stream: ({ content, stop_reason, usage, ...message }) => [
    { type: 'message_start', message: { ...message, content: [], usage: { ...usage, output_tokens: 1 } } },
    ...content.flatMap(({ text, input, ...block }: Json, index: number) => [
      {
        type: 'content_block_start',
        index,
        content_block: { ...block, ...(input ? { input: {} } : { text: '' }) },
      },
      ...wordsOf(text ?? JSON.stringify(input)).map((word) => ({
        type: 'content_block_delta',
        index,
        delta: input ? { type: 'input_json_delta', partial_json: word } : { type: 'text_delta', text: word },
      })),
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: usage.output_tokens } },
    { type: 'message_stop' },
  ],
};

const googleError = (code: number, status: string, details: unknown[] = []) => ({
  status: code,
  body: { error: { code, status, message: status, details } },
});

export const googleWire: ModelWire = {
  read({ path, body }) {
    const turns = (body.contents as Json[]).map((content): unknown => content.parts);
    return {
      model: /models\/(.+):/.exec(path)![1]!,
      system: textOf(body.systemInstruction?.parts),
      messages: turns.map(textOf),
      images: imagesIn(turns),
      schema: body.generationConfig.responseSchema ?? body.generationConfig.responseJsonSchema,
    };
  },
  say: (text, isCutOff) => ({
    body: {
      candidates: [
        { content: { role: 'model', parts: [{ text }] }, finishReason: isCutOff ? 'MAX_TOKENS' : 'STOP' },
      ],
      usageMetadata: { promptTokenCount: INPUT_TOKENS, candidatesTokenCount: OUTPUT_TOKENS },
    },
  }),
  reject: (rejection, wait) =>
    ({
      bad_request: googleError(400, 'INVALID_ARGUMENT'),
      rate_limited: googleError(429, 'RESOURCE_EXHAUSTED', [{ retryDelay: `${wait}s` }]),
      server_error: googleError(503, 'UNAVAILABLE'),
      refusal: { body: { promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } } },
      quota: googleError(429, 'RESOURCE_EXHAUSTED', [
        { violations: [{ quotaId: 'GenerateRequestsPerDayPerProject' }] },
      ]),
      forbidden: googleError(403, 'PERMISSION_DENIED'),
      unavailable_model: googleError(404, 'NOT_FOUND'),
    })[rejection],
  stream(body) {
    if (!body.candidates) return [body];
    const [{ content, finishReason }] = body.candidates;
    const saying = (text: string) => ({ content: { role: 'model', parts: [{ text }] } });
    return [
      ...wordsOf(content.parts[0].text).map((word) => ({ candidates: [saying(word)] })),
      { ...body, candidates: [{ ...saying(''), finishReason }] },
    ];
  },
};
