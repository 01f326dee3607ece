import type { LanguageModelEntry } from '#ai/contracts';
import type { Fields } from '#engine/contracts';
import type { Access } from '../http/endpoint.js';
import type { Failed, Unknown } from '../http/failures.js';

/** Listed apart from their SDKs, whose types a worker's project would otherwise have to compile. */
export const LANGUAGE_PROVIDERS = ['openai', 'anthropic', 'google', 'compatible'];

export interface Message {
  role: 'user' | 'assistant';
  content: string;
}

export interface InlineImage {
  bytes: Uint8Array;
  mediaType: string;
}

/** What a model is asked. `prompt` is a last user message after any `messages`. */
export interface Question {
  system?: string;
  messages?: Message[];
  prompt?: string;
  /** Shown with the first user message. */
  images?: InlineImage[];
  /** Asks the server to hold the reply to this schema. The reply must still be checked. */
  jsonSchema?: Fields;
  maxOutputTokens: number;
}

export interface CompletionRequest extends Question {
  /** `provider/model`. */
  modelId: string;
  access: Access;
  /** The model's entry in models.yaml. */
  entry: LanguageModelEntry;
  signal: AbortSignal;
  /** Asks for a stream, and hears each piece of it. A server that cannot stream answers whole all the same. */
  onText?: ((piece: string) => void) | undefined;
}

export interface Completed {
  kind: 'done';
  text: string;
  /** The model ran into `maxOutputTokens`. */
  isCutOff: boolean;
  usage: { input_tokens: number; output_tokens: number };
  cost_usd: number;
}

export type Completion = Completed | Failed | Unknown;

export const messagesOf = ({ messages = [], prompt }: Question): Message[] =>
  prompt === undefined ? messages : [...messages, { role: 'user', content: prompt }];
