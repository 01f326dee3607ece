import { z } from 'zod';
import { settingOfDestination } from '#ai/actions';
import { ROLES } from '#ai/language';
import type { Outgoing, Transport } from '#ai/providers';
import { CairnError, isFields, type Fields } from '#engine/contracts';
import { suggest } from '#engine/pipeline';
import { play, type HttpRequest, type ModelRequest, type TestOptions } from './options.js';

const MODEL = 'compatible/scripted';
// Only labels: no request leaves the process.
const MODEL_HOST = 'model.invalid';
const hostOf = (name: string): string => `${name}.http.invalid`;

const chatRequest = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.unknown() })),
});

/** Stands where the network would, so that the real actions read, repair and journal its answers. */
export class ScriptedServers {
  readonly modelRequests: ModelRequest[] = [];
  readonly httpRequests: HttpRequest[] = [];

  /** `onFault` hears of a script that is missing or throws, which is the test's fault and not the pipeline's. */
  constructor(
    private readonly scripts: Pick<TestOptions, 'models' | 'http'>,
    private readonly onFault: (error: unknown) => void,
  ) {}

  get env(): Record<string, string> {
    const listed = Object.keys(this.scripts.http ?? {}).map(
      (name) => [settingOfDestination(name, 'URL'), `http://${hostOf(name)}`] as const,
    );
    const model = { CAIRN_LLM: MODEL, CAIRN_COMPATIBLE_BASE_URL: `http://${MODEL_HOST}` };
    return { ...Object.fromEntries(listed), ...(this.scripts.models && model) };
  }

  /** Gives every role of a pipeline to the scripted model, which is free, and Cairn's own roles to the rules. */
  layOver(files: Readonly<Fields>): Fields {
    const table = isFields(files['models.yaml']) ? files['models.yaml'] : {};
    const priced = isFields(table.language_models) ? table.language_models : {};
    const scripted = { input_usd: 0, output_usd: 0, streams: false };
    const roles = Object.fromEntries(ROLES.map((role) => [role, null]));
    return {
      ...files,
      'models.yaml': { ...table, roles, language_models: { ...priced, [MODEL]: scripted } },
    };
  }

  transportFor(step: string): Transport {
    return async (address, outgoing) => {
      const url = new URL(address);
      let response: Response;
      try {
        response = await (url.host === MODEL_HOST
          ? this.complete(step, outgoing)
          : this.serve(step, url, outgoing));
      } catch (error) {
        this.onFault(error);
        throw error;
      }
      if (response.type === 'error') throw new Error('the connection was lost');
      // A script may give the same one again.
      return response.clone();
    };
  }

  private async complete(step: string, { body }: Outgoing): Promise<Response> {
    const { models = {} } = this.scripts;
    const id = step.slice(step.lastIndexOf('/') + 1);
    const script = models[step] ?? models[id];
    if (script === undefined)
      throw unscripted(
        `The step "${id}" asked a model, and "models" has nothing for it. ${suggest(id, Object.keys(models))}`,
      );

    const turns = chatRequest.parse(JSON.parse(textOf(body))).messages;
    const said = (isSystem: boolean): string[] =>
      turns.filter(({ role }) => (role === 'system') === isSystem).map(({ content }) => asText(content));
    const messages = said(false);
    const request = { step, system: said(true).join('\n'), prompt: messages[0] ?? '', messages };
    this.modelRequests.push(request);
    const reply = await play(script, request);
    if (reply instanceof Response) return reply;
    const message = { role: 'assistant', content: asText(reply ?? '') };
    return Response.json({ choices: [{ index: 0, message, finish_reason: 'stop' }] });
  }

  private async serve(
    step: string,
    url: URL,
    { method = 'GET', headers = {}, body }: Outgoing,
  ): Promise<Response> {
    const [to, script] =
      Object.entries(this.scripts.http ?? {}).find(([name]) => hostOf(name) === url.host) ?? [];
    if (to === undefined || script === undefined)
      throw unscripted(
        `The step "${step}" would call ${url.origin}, and a test sends nothing. Script it under "http" or "actions".`,
      );

    const isForm = headers['content-type'] === 'application/x-www-form-urlencoded';
    const sent: unknown = isForm
      ? Object.fromEntries(new URLSearchParams(textOf(body)))
      : JSON.parse(textOf(body) || 'null');
    const request = {
      step,
      to,
      method,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      headers,
      body: sent,
    };
    this.httpRequests.push(request);
    const answer = await play(script, request);
    if (answer instanceof Response) return answer;
    return typeof answer === 'string' || answer === undefined ? new Response(answer) : Response.json(answer);
  }
}

export const unscripted = (detail: string): CairnError => new CairnError('test.unscripted', detail.trim());

const textOf = (body: Outgoing['body']): string => Buffer.from(body ?? '').toString();
const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
