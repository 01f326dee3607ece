import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { languageModel } from '#ai/contracts';
import { FAKE_KEY, startFakeModelServer, type FakeModelServer } from '../testing/index.js';
import { complete } from './complete.js';
import { estimateCompletionCost } from './cost.js';
import { moderate } from './moderate.js';
import { LANGUAGE_PROVIDERS, type CompletionRequest } from './port.js';

const entry = languageModel.parse({ input_usd: 1, output_usd: 10, vision: true });
const image = { bytes: new Uint8Array([1, 2, 3]), mediaType: 'image/png' };
const { signal } = new AbortController();

let fake: FakeModelServer;
beforeEach(async () => {
  fake = await startFakeModelServer();
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await fake.stop();
});

const question = { system: 'Be brief.', prompt: 'Say "hi" {{x}}', maxOutputTokens: 500 };
const askAt = (provider: string, more: Partial<CompletionRequest>) =>
  complete({ ...question, modelId: `${provider}/fake-model`, access: fake.access, entry, signal, ...more });

describe.each(
  LANGUAGE_PROVIDERS.flatMap(
    (provider) =>
      [
        [provider, 'whole'],
        [provider, 'streamed'],
      ] as const,
  ),
)('a language model at %s, %s', (provider, manner) => {
  const onText = manner === 'streamed' ? () => undefined : undefined;
  const ask = (more: Partial<CompletionRequest> = {}) => askAt(provider, { onText, ...more });

  it('answers with text, usage and a cost within the estimate', async () => {
    expect(await ask()).toEqual({
      kind: 'done',
      text: 'OK',
      isCutOff: false,
      usage: { input_tokens: 100, output_tokens: 20 },
      cost_usd: 0.0003,
    });
    expect(fake.calls).toEqual([
      { model: 'fake-model', system: 'Be brief.', messages: [question.prompt], images: 0 },
    ]);
    expect(estimateCompletionCost(question, entry)).toBeGreaterThan(0.005);
  });

  it("leaves room for thinking, reserves it, and passes on the provider's options", async () => {
    const provider_options = {
      reasoningEffort: 'low',
      thinkingConfig: { thinkingLevel: 'low' },
      effort: 'low',
    };
    const thinker = { ...entry, thinking_tokens: 3000, provider_options };
    await ask({ entry: thinker, modelId: `${provider}/gpt-5` });
    const sent = JSON.stringify(fake.requests[0]!.body);
    expect([/tokens":3500\b/i.test(sent), sent.includes('"low"')]).toEqual([true, true]);
    expect(estimateCompletionCost(question, thinker) - estimateCompletionCost(question, entry)).toBeCloseTo(
      0.03,
    );
  });

  it('sends pictures and a schema', async () => {
    fake.reply = () => ({ json: { n: 1 } });
    const jsonSchema = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] };
    expect(await ask({ images: [image], jsonSchema })).toMatchObject({ text: '{"n":1}' });
    expect(fake.calls).toMatchObject([{ images: 1, schema: { required: ['n'] } }]);
  });

  it('says when the reply was cut off', async () => {
    fake.reply = () => ({ cutOff: '{"n":' });
    expect(await ask({ jsonSchema: { type: 'object' } })).toMatchObject({ kind: 'done', isCutOff: true });
  });

  it.each([
    ['bad_request', { code: 'provider.bad_request', retryable: false }],
    ['rate_limited', { code: 'provider.rate_limited', retryable: true, retry_after_ms: 1000 }],
    ['forbidden', { code: 'provider.forbidden', detail: expect.stringMatching(/verified|DENIED/) }],
    ['server_error', { code: 'provider.error', retryable: true }],
    ['refusal', { code: 'provider.refused', retryable: false }],
    ['quota', { code: 'provider.quota_exhausted', retryable: false }],
    ['unavailable_model', { code: 'provider.model_unavailable', retryable: false }],
    ['lost_answer', { kind: 'unknown' }],
  ] as const)('reports %s after one request', async (fault, expected) => {
    fake.reply = () => ({ fault });
    const outcome = await ask();
    expect(outcome).toMatchObject(expected);
    expect(JSON.stringify(outcome)).not.toContain(FAKE_KEY);
    expect(fake.requests).toHaveLength(1);
  });

  it('ends as unknown when aborted in mid-call', async () => {
    fake.hold();
    const step = new AbortController();
    const outcome = ask({ signal: step.signal });
    await vi.waitFor(() => expect(fake.calls).toHaveLength(1), 10_000);
    step.abort();
    expect(await outcome).toMatchObject({ kind: 'unknown' });
  });

  it('never takes a key from the environment', async () => {
    for (const name of [
      'OPENAI_API_KEY',
      'ANTHROPIC_API_KEY',
      'ANTHROPIC_AUTH_TOKEN',
      'GOOGLE_GENERATIVE_AI_API_KEY',
    ])
      vi.stubEnv(name, FAKE_KEY);
    expect(await ask({ access: { ...fake.access, apiKey: undefined } })).toMatchObject({
      code: 'provider.unauthorized',
    });
    expect(JSON.stringify(fake.requests)).not.toContain(FAKE_KEY);
  });
});

describe.each(LANGUAGE_PROVIDERS)('a stream from %s', (provider) => {
  const whole = { kind: 'done', text: 'One, two, three.', cost_usd: 0.0003 };
  async function listen(more: Partial<CompletionRequest> = {}) {
    fake.reply = () => whole.text;
    const pieces: string[] = [];
    const outcome = await askAt(provider, { onText: (piece) => piece && pieces.push(piece), ...more });
    return { outcome, pieces, requests: fake.requests.length, paid: fake.calls.length };
  }

  it('is heard piece by piece', async () => {
    expect(await listen()).toMatchObject({ outcome: whole, pieces: ['One,', ' two,', ' three.'] });
  });

  it.each([
    ['answers_whole', 1],
    ['refuses', 2],
  ] as const)('is paid for once where the server %s', async (streaming, requests) => {
    fake.streaming = streaming;
    expect(await listen()).toMatchObject({ outcome: whole, pieces: [], requests, paid: 1 });
  });

  it('is not asked of a model that is marked so', async () => {
    expect(await listen({ entry: { ...entry, streams: false } })).toMatchObject({
      outcome: whole,
      pieces: [],
    });
  });

  it('is never taken for a whole reply when it ends early or breaks', async () => {
    const unknown = { kind: 'unknown', detail: expect.stringContaining('broke off') };
    fake.pace = (left) => left > 3;
    expect((await listen()).outcome).toMatchObject(unknown);
    fake.pace = (left) => left > 1 || new Promise(() => undefined);
    expect((await listen({ onText: () => fake.http.closeAllConnections() })).outcome).toMatchObject(unknown);
  });
});

describe('moderation', () => {
  it('names the flagged categories', async () => {
    fake.flag = (text, images) => (text === 'gore' && images === 1 ? ['violence/graphic'] : []);
    expect(await moderate({ access: fake.access, text: 'gore', image, signal })).toMatchObject({
      flagged: true,
      categories: ['violence/graphic'],
    });
    expect(await moderate({ access: fake.access, text: 'kites', signal })).toMatchObject({
      flagged: false,
      categories: [],
    });
  });

  it('never takes an unreadable verdict for a pass', async () => {
    fake.flag = () => null;
    expect(await moderate({ access: fake.access, text: 'gore', signal })).toMatchObject({ kind: 'failed' });
  });
});
