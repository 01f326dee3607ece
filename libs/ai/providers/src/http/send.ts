import { AsyncLocalStorage } from 'node:async_hooks';
import type { Dispatcher } from 'undici';
import { CairnError, type Fields } from '#engine/contracts';
import type { Endpoint } from './endpoint.js';

export interface Reply {
  status: number;
  ok: boolean;
  headers: Record<string, string>;
  bytes: Buffer;
  /** Undefined when the body is not JSON. */
  json: unknown;
}

export interface Outgoing {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  signal: AbortSignal;
}

export const MAX_REPLY_BYTES = 50 * 2 ** 20;

/** Sends one request. */
export type Transport = (url: string, outgoing: Outgoing) => Promise<Response>;

const standIn = new AsyncLocalStorage<Transport>();

/** Gives all the requests that `work` makes to `transport`, and none to the network. `cairn/testing` scripts them so. */
export const withTransport = <T>(transport: Transport, work: () => T): T => standIn.run(transport, work);

let dispatcher: Dispatcher | undefined;

/**
 * One request, never repeated, as far as its answer's headers. `via` is a dispatcher of undici, whose types an
 * install does not bring.
 */
export async function open(
  url: string,
  outgoing: Outgoing,
  redirect: 'follow' | 'manual',
  via?: object,
): Promise<Response> {
  const transport = standIn.getStore();
  if (transport) return transport(url, outgoing);
  // Node's own fetch gives up on headers after five minutes, before a slow picture is ready. Connections
  // are not reused, because one that the server has just closed would look like a request that it lost.
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  dispatcher ??= new EnvHttpProxyAgent({ headersTimeout: 0, bodyTimeout: 0, pipelining: 0 });
  return fetch(url, { ...outgoing, redirect, dispatcher: (via as Dispatcher | undefined) ?? dispatcher });
}

/** A body as it arrives. It throws at the limit. */
export async function* chunksOf(response: Response, maxBytes = MAX_REPLY_BYTES): AsyncGenerator<Uint8Array> {
  let length = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    length += chunk.length;
    if (length > maxBytes)
      throw new CairnError('provider.output_too_large', `The reply is over ${maxBytes / 2 ** 20} MB.`);
    yield chunk;
  }
}

export async function readReply(response: Response, maxBytes?: number): Promise<Reply> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of chunksOf(response, maxBytes)) chunks.push(chunk);
  const bytes = Buffer.concat(chunks);
  const { status, ok } = response;
  return { status, ok, headers: Object.fromEntries(response.headers), bytes, json: parseJson(bytes) };
}

/** One request and its whole answer. It throws when none came; `withoutAnswer` says what that means. */
export const exchange = async (
  url: string,
  outgoing: Outgoing,
  redirect: 'follow' | 'manual',
): Promise<Reply> => readReply(await open(url, outgoing, redirect));

/** Redirects are not followed: one could repeat a paid request, or carry the key elsewhere. */
export const send = (endpoint: Endpoint, path: string, outgoing: Outgoing): Promise<Reply> =>
  exchange(
    endpoint.baseUrl + path,
    { ...outgoing, headers: { ...endpoint.headers, ...outgoing.headers } },
    'manual',
  );

export const postJson = (
  endpoint: Endpoint,
  path: string,
  value: unknown,
  signal: AbortSignal,
  headers: Record<string, string> = {},
): Promise<Reply> =>
  send(endpoint, path, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(value),
    signal,
  });

export interface Form {
  fields: Record<string, unknown>;
  files: { field: string; name: string; png: Uint8Array }[];
}

/** Written out by hand, since `FormData` rewrites the line breaks in a person's text. */
export function postForm(endpoint: Endpoint, path: string, form: Form, signal: AbortSignal): Promise<Reply> {
  const boundary = `cairn-${crypto.randomUUID()}`;
  const part = (name: string): string => `--${boundary}\r\nContent-Disposition: form-data; name="${name}"`;
  const fields = Object.entries(form.fields)
    .filter(([, value]) => value !== undefined)
    .map(
      ([name, value]) =>
        `${part(name)}\r\n\r\n${typeof value === 'string' ? value : JSON.stringify(value)}\r\n`,
    );
  const files = form.files.flatMap(({ field, name, png }) => [
    Buffer.from(`${part(field)}; filename="${name}"\r\nContent-Type: image/png\r\n\r\n`),
    png,
    Buffer.from('\r\n'),
  ]);
  const body = Buffer.concat([Buffer.from(fields.join('')), ...files, Buffer.from(`--${boundary}--\r\n`)]);
  const headers = { 'content-type': `multipart/form-data; boundary=${boundary}` };
  return send(endpoint, path, { method: 'POST', headers, body, signal });
}

/** The string at a path inside a reply of uncertain shape, or an empty one. */
export function textAt(value: unknown, ...path: string[]): string {
  const found = path.reduce(
    (inner, key) => (typeof inner === 'object' && inner !== null ? (inner as Fields)[key] : undefined),
    value,
  );
  return typeof found === 'string' ? found : '';
}

function parseJson(bytes: Buffer): unknown {
  if (!/^\s*[[{]/.test(bytes.toString('latin1', 0, 4096))) return undefined;
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
