import type { Size } from '#ai/contracts';
import type { Answer, RecordedRequest } from '../fake-server.js';

/** A request for a picture, whichever protocol carried it. */
export interface Order {
  model: string;
  prompt: string;
  negativePrompt?: string;
  size: Size;
  seed?: number;
  transparent?: boolean;
  reference?: Buffer;
}

/** Replies that cost nothing. */
export const REJECTIONS = [
  'bad_request',
  'rate_limited',
  'server_error',
  'refusal',
  'quota',
  'unavailable_model',
] as const;
export type Rejection = (typeof REJECTIONS)[number];

/** The rest are charged. `lost_answer` accepts the order and then cuts the connection. */
export type ImageReply =
  Rejection | 'picture' | 'square' | 'blank' | 'not_a_picture' | 'too_large' | 'expired_link' | 'lost_answer';

export interface FakeJob {
  id: string;
  order: Order;
  reply: ImageReply;
  state: 'working' | 'finished' | 'cancelled';
  finished: Promise<void>;
  file?: Buffer;
}

/** What a protocol needs from the fake behind it. */
export interface Studio {
  origin: string;
  retryAfterSeconds: number;
  jobs: FakeJob[];
  /** Records an order and picks its reply. */
  take: (order: Order) => ImageReply;
  begin: (order: Order, reply: ImageReply, id?: string) => FakeJob;
  cancel: (id: string) => void;
  download: (id: string) => Answer;
}

export interface ImageWire {
  /** The path of the provider's base URL. */
  basePath: string;
  /** Absent where the provider has no keys. */
  unauthorized?: Answer;
  isLook: (request: RecordedRequest) => boolean;
  answer: (request: RecordedRequest) => Answer | Promise<Answer>;
  close?: () => void;
}

export const isRejection = (reply: ImageReply): reply is Rejection =>
  (REJECTIONS as readonly string[]).includes(reply);

export const fromDataUri = (uri: string | undefined) =>
  uri ? Buffer.from(uri.split(',')[1]!, 'base64') : undefined;
