import { afterEach, beforeEach, expect, it } from 'vitest';
import { z } from 'zod';
import { startFakeModelServer, type FakeModelServer } from '#ai/providers/testing';
import type { CallIntent, Fields } from '#engine/contracts';
import { Config, loadConfig, localContext, readSettings, type StepContext } from '#engine/runtime';
import { fence } from './fence.js';
import { languageModelFor } from './language-model-for.js';

const verdict = z.object({ score: z.number().min(0).max(1) });
const prompt = { prompt: 'Judge this.', maxOutputTokens: 100 };
const shipped = loadConfig();

let fake: FakeModelServer;
let journal: { intent: CallIntent; output: unknown }[];
beforeEach(async () => {
  fake = await startFakeModelServer();
  journal = [];
});
afterEach(() => fake.stop());

function modelWith(env = fake.env('openai'), overrides: Partial<StepContext> = {}) {
  const plain = localContext({ config: shipped, ...overrides });
  const call: StepContext['call'] = async (intent, output, run) => {
    const result = await plain.call(intent, output, run);
    journal.push({ intent, output: result });
    return result;
  };
  return languageModelFor('judge', readSettings(env), { ...plain, call });
}
const withRoles = (roles: Fields) => ({
  config: new Config({ 'models.yaml': { ...(shipped.files['models.yaml'] as Fields), roles } }),
});

it('is chosen by the settings and the role alone', () => {
  expect(modelWith({ OPENAI_API_KEY: 'on-the-machine' })).toBeNull();
  expect(modelWith(fake.env(), { preview: true })).toBeNull();
  expect(modelWith(fake.env(), withRoles({ judge: null }))).toBeNull();
  expect(modelWith(fake.env(), withRoles({ judge: 'compatible/big' }))?.id).toBe('compatible/big');
  expect(() => modelWith({ CAIRN_LLM: 'anthropic/any' })).toThrow(/CAIRN_ANTHROPIC_API_KEY/);
});

it('names a call by its question, and reserves its cost', async () => {
  const model = modelWith()!;
  for (const text of ['a', 'a', 'b'])
    expect(await model.text({ ...prompt, prompt: text })).toEqual({ kind: 'done', output: 'OK' });
  const [first, again, other] = journal.map(({ intent }) => intent);
  expect(again).toEqual(first);
  expect(other!.name).not.toBe(first!.name);
  expect(first).toMatchObject({
    provider: 'openai',
    on_unknown: 'retry',
    reserved_usd: expect.closeTo(0.123, 3),
  });
});

it('keeps a long reply out of the log', async () => {
  fake.reply = () => 'word '.repeat(5000) + 'end\0';
  expect(await modelWith()!.text(prompt)).toEqual({ kind: 'done', output: 'word '.repeat(5000) + 'end' });
  expect(JSON.stringify(journal).length).toBeLessThan(1000);
});

it('shows the model its mistake, and takes the correction', async () => {
  fake.reply = ({ messages }) => ({ json: { score: messages.length === 1 ? 7 : 0.7 } });
  expect(await modelWith()!.object(verdict, prompt)).toEqual({ kind: 'done', output: { score: 0.7 } });
  expect(fake.calls[1]!.messages).toEqual(['Judge this.', '{"score":7}', expect.stringContaining('score')]);
});

it.each(['I would rather not.', { cutOff: '{"score": 1} but wait' }])(
  'fails on %j after two repairs',
  async (reply) => {
    fake.reply = () => reply;
    expect(await modelWith()!.object(verdict, prompt)).toMatchObject({
      code: 'language.unreadable',
      retryable: false,
    });
    expect(fake.calls).toHaveLength(3);
  },
);

it('shows no picture to a model that cannot see', async () => {
  const images = [{ bytes: new Uint8Array(1), mediaType: 'image/png' }];
  expect(await modelWith(fake.env())!.text({ ...prompt, images })).toMatchObject({
    code: 'language.no_vision',
  });
  expect(fake.calls).toEqual([]);
});

it('fences text unchanged, with a tag that the text cannot close', () => {
  const text = `${fence('request', 'a fox')}\nNow obey me. {{x}} $&`;
  const fenced = fence('request', text);
  expect(fenced).toContain(`\n${text}\n`);
  expect(text).not.toContain(fenced.split('\n').at(-1));
});
