import { CairnError, messageOf, type Target } from '#engine/contracts/plain';
import { ApiError, isProblem, notAGateway } from './errors.js';

export interface ClientOptions {
  /** The gateway's address. A function is asked again after each failed connection. */
  url: string | (() => Promise<string>);
  apiKey?: string | undefined;
  /** Acts for this user, through `Cairn-User`. */
  user?: string | undefined;
  /** How long to keep trying while the server cannot be reached. 30 s by default. */
  patienceMs?: number;
  fetch?: typeof fetch;
}

export interface Call extends Target {
  query?: Record<string, string | number | undefined>;
  headers?: Record<string, string>;
  body?: string | FormData;
  signal?: AbortSignal | undefined;
}

const PASSING_STATUSES = [502, 503, 504];

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Sends requests, and again while the server is away. Every request that it is given is safe to repeat. */
export class Transport {
  private base: Promise<string> | undefined;

  constructor(private readonly options: ClientOptions) {}

  async send(call: Call): Promise<Response> {
    let giveUpAt: number | undefined;
    for (let delayMs = 100; ; delayMs = Math.min(delayMs * 2, 2000)) {
      try {
        return await this.once(call);
      } catch (error) {
        const passing =
          error instanceof ApiError
            ? PASSING_STATUSES.includes(error.status) || error.code === 'rate_limited'
            : error instanceof CairnError && error.code === 'unreachable';
        giveUpAt ??= Date.now() + (this.options.patienceMs ?? 30_000);
        if (!passing || Date.now() + delayMs > giveUpAt) throw error;
        await pause(delayMs);
      }
    }
  }

  private async once({ path, query = {}, headers, signal, ...init }: Call): Promise<Response> {
    const { url, apiKey, user, fetch: send = fetch } = this.options;
    // In JavaScript, an environment variable that is not set ends up here.
    if (typeof url !== 'string' && typeof url !== 'function')
      throw new CairnError(
        'settings.invalid',
        'The client needs the `url` of a Cairn server, such as http://127.0.0.1:4680.',
      );
    const base = await (this.base ??= typeof url === 'string' ? Promise.resolve(url) : url());
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) search.set(name, String(value));
    let response: Response;
    try {
      response = await send(
        `${base.replace(/\/+$/, '')}${path}${search.size > 0 ? `?${search.toString()}` : ''}`,
        {
          ...init,
          signal: signal ?? null,
          headers: {
            ...(apiKey === undefined ? {} : { authorization: `Bearer ${apiKey}` }),
            ...(user === undefined ? {} : { 'cairn-user': user }),
            ...headers,
          },
        },
      );
    } catch (error) {
      signal?.throwIfAborted();
      this.base = undefined;
      const cause = messageOf(error instanceof Error ? (error.cause ?? error) : error);
      throw new CairnError('unreachable', `Cairn cannot be reached at ${base} (${cause}).`, { cause: error });
    }
    if (response.ok) return response;
    const body: unknown = await response.json().catch(() => undefined);
    throw isProblem(body) ? new ApiError(body) : notAGateway(base, response.status);
  }
}
