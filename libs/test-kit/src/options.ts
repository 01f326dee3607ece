import type { Fields } from '#engine/contracts';
import type { Service } from '#engine/runtime';

export interface ModelRequest {
  /** The step's path, such as `summaries/2/summary`. */
  step: string;
  system: string;
  /** The first message. A repair keeps it, and adds to `messages`. */
  prompt: string;
  messages: string[];
}

export interface HttpRequest {
  step: string;
  to: string;
  method: string;
  path: string;
  query: Record<string, string>;
  headers: Record<string, string>;
  /** Parsed JSON, or a form's fields. */
  body: unknown;
}

/** An answer, or a function that gives one for each request. */
export type Script<Request> = ((request: Request) => unknown) | object | string | number | boolean | null;

export interface TestOptions {
  /** What `CAIRN_CONFIG_DIR` would name. */
  configDir?: string;
  /** Pipelines as YAML text, beside those in the folder. */
  yaml?: string;
  /** What the model says, by step id: text, an object for a schema, or a `Response` for a provider's failure. */
  models?: Record<string, Script<ModelRequest>>;
  /** What each listed server answers, by its name: a body, or a `Response`. `Response.error()` loses the answer. */
  http?: Record<string, Script<HttpRequest>>;
  /** Outputs that stand in for actions, by `service.action`. A function is given the input, and fails by throwing. */
  actions?: Record<string, Script<Fields>>;
  /** The default exports of your workers, whose actions then really run. */
  workers?: Service[];
  /** `CAIRN_…` settings. None is read from the environment. */
  env?: Record<string, string>;
}

export const play = async <Request>(script: Script<Request>, request: Request): Promise<unknown> =>
  typeof script === 'function' ? await (script as (request: Request) => unknown)(request) : script;
