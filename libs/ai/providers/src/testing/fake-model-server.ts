import { settingOf } from '../http/endpoint.js';
import { FAKE_KEY, FakeServer, type Answer, type Json, type RecordedRequest } from './fake-server.js';
import {
  anthropicWire,
  chatWire,
  googleWire,
  type ModelReply,
  type ModelRequest,
  type ModelWire,
} from './wires/model-wires.js';
import { openAiUnauthorized } from './wires/openai.js';

type Replier = (request: ModelRequest) => ModelReply | Promise<ModelReply>;

export const startFakeModelServer = (reply?: Replier) => new FakeModelServer(reply).start();

/** One scripted server that speaks OpenAI chat and moderation, Anthropic and Google, each on its own path. */
export class FakeModelServer extends FakeServer {
  /** Every completion that was asked for, recorded on arrival. */
  readonly calls: ModelRequest[] = [];
  retryAfterSeconds = 1;
  /** The tokens that a reply on OpenAI's wire is to be billed for. */
  usage?: { prompt_tokens: number; completion_tokens: number };
  /** What it does when it is asked for a stream. */
  streaming: 'streams' | 'answers_whole' | 'refuses' = 'streams';
  /** Awaited before each event of a stream, with the number of those that are left. False ends the stream there. */
  pace: (left: number) => boolean | Promise<boolean> = () => true;
  /** The categories to flag in a moderation request. Null answers with something unreadable. */
  flag: (text: string, images: number) => string[] | null = () => [];

  constructor(public reply: Replier = () => 'OK') {
    super();
  }

  get access() {
    return { baseUrl: `${this.origin}/v1`, apiKey: FAKE_KEY };
  }

  /** The settings that make this the default language model. */
  env(provider = 'compatible'): Record<string, string> {
    return {
      CAIRN_LLM: `${provider}/fake-model`,
      [settingOf(provider, 'BASE_URL')]: this.access.baseUrl,
      [settingOf(provider, 'API_KEY')]: FAKE_KEY,
    };
  }

  protected async answer(request: RecordedRequest): Promise<Answer> {
    const { path, headers } = request;
    const key =
      headers['x-api-key'] ?? headers['x-goog-api-key'] ?? headers.authorization?.replace('Bearer ', '');
    if (key !== FAKE_KEY) return openAiUnauthorized;
    if (path === '/v1/models') return { body: { object: 'list', data: [] } };
    if (path === '/v1/moderations') return this.moderation(request.body.input);
    const wire = /:(generate|streamGenerate)Content$/.test(path)
      ? googleWire
      : { '/v1/chat/completions': chatWire, '/v1/messages': anthropicWire }[path];
    if (!wire) return { status: 404 };

    const wantsStream = request.body.stream === true || path.includes(':stream');
    if (wantsStream && this.streaming === 'refuses')
      return { status: 400, body: { error: { message: 'You must be verified to stream this model.' } } };
    const answer = await this.completion(wire, request);
    if (this.usage && answer !== 'drop' && 'body' in answer)
      answer.body = { ...answer.body, usage: this.usage };
    const isWhole = !wantsStream || this.streaming === 'answers_whole';
    if (isWhole || answer === 'drop' || 'events' in answer || answer.status) return answer;
    return { events: this.paced(wire.stream(answer.body, request)) };
  }

  private async *paced(events: Json[]) {
    for (const [index, event] of events.entries()) {
      if (!(await this.pace(events.length - index))) return;
      yield event;
    }
  }

  private async completion(wire: ModelWire, request: RecordedRequest): Promise<Answer> {
    const call = wire.read(request);
    this.calls.push(call);
    await this.released();
    const reply = await this.reply(call);
    if (typeof reply === 'string') return wire.say(reply, false, request);
    if ('json' in reply) return wire.say(JSON.stringify(reply.json), false, request);
    if ('cutOff' in reply) return wire.say(reply.cutOff, true, request);
    if ('error' in reply) return { status: 400, body: { error: { message: reply.error } } };
    return reply.fault === 'lost_answer' ? 'drop' : wire.reject(reply.fault, this.retryAfterSeconds);
  }

  private async moderation(input: Json[]): Promise<Answer> {
    await this.released();
    const flagged = this.flag(
      input.map((part) => part.text ?? '').join(''),
      input.filter((part) => part.image_url).length,
    );
    if (!flagged) return { body: { results: [] } };
    const names = [...new Set(['sexual', 'hate', 'violence', ...flagged])];
    const byName = <T>(yes: T, no: T) =>
      Object.fromEntries(names.map((name) => [name, flagged.includes(name) ? yes : no]));
    return {
      body: {
        results: [
          {
            flagged: flagged.length > 0,
            categories: byName(true, false),
            category_scores: byName(0.95, 0.01),
          },
        ],
      },
    };
  }
}
