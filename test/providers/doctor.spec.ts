import { existsSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { FAKE_KEY, startFakeModelServer } from '#ai/providers/testing';
import { freePort } from '#tools/local-servers';
import { prepareCairn, type CairnOptions } from '../support/cairn.js';

async function doctor(options: CairnOptions) {
  const cairn = await prepareCairn({ firstUse: true, ...options });
  const { code, stdout } = await cairn.cli(['doctor', '--json']);
  const checks: { check: string; status: string; detail: string }[] = JSON.parse(stdout).checks;
  const having = (wanted: string) =>
    Object.fromEntries(
      checks.filter(({ status }) => status === wanted).map(({ check, detail }) => [check, detail]),
    );
  return { cairn, code, stdout, ok: having('ok'), faults: having('fault'), warnings: having('warning') };
}

async function modelServer() {
  const server = await startFakeModelServer();
  onTestFinished(() => server.stop());
  return server;
}

it('passes a fresh install, and makes no data folder', async () => {
  const { cairn, code, faults, warnings, ok } = await doctor({ layout: 'embedded' });
  expect([code, faults, warnings, existsSync(cairn.env.CAIRN_DATA_DIR!)]).toEqual([0, {}, {}, false]);
  expect(ok['image model']).toContain('builtin/composer');
});

it('reaches the servers and the provider, and asks no model anything', async () => {
  const server = await modelServer();
  const { code, ok } = await doctor({ layout: 'distributed', env: server.env() });
  expect([code, server.requests.map(({ path }) => path)]).toEqual([0, ['/v1/models']]);
  expect(ok).toMatchObject({
    postgres: expect.stringContaining('answers'),
    nats: expect.stringContaining('JetStream'),
    'role prompt': 'compatible/fake-model.',
  });
});

it('warns of a stray file, and of a paid provider without a total, and still passes', async () => {
  const env = (await modelServer()).env('openai');
  const { code, warnings } = await doctor({ layout: 'embedded', env, config: { 'Models.yaml': '' } });
  expect([code, warnings]).toEqual([
    0,
    {
      configuration: expect.stringContaining('Did you mean "models.yaml"?'),
      'total budget': expect.stringMatching(/openai .*CAIRN_TOTAL_DAILY_BUDGET_USD/),
    },
  ]);
});

it.each([
  ['CAIRN_WEBHOOK_SECRET', { CAIRN_WEBHOOK_URL: 'http://127.0.0.1:9/hook' }],
  [
    'OTEL_EXPORTER_OTLP_PROTOCOL',
    { OTEL_EXPORTER_OTLP_ENDPOINT: 'http://127.0.0.1:9', OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' },
  ],
])('names %s, which would stop the server', async (name, env) => {
  expect((await doctor({ layout: 'embedded', env })).faults).toEqual({
    settings: expect.stringContaining(name),
  });
});

it('names every fault at once, and no secret', async () => {
  const [server, closed] = [await modelServer(), await freePort()];
  const { code, faults, stdout } = await doctor({
    layout: 'embedded',
    env: {
      ...server.env(),
      CAIRN_COMPATIBLE_API_KEY: `${FAKE_KEY}-wrong`,
      CAIRN_DATABASE_URL: `postgres://cairn:${FAKE_KEY}@127.0.0.1:${closed}/cairn`,
      CAIRN_NATS_URL: `nats://127.0.0.1:${closed}`,
      CAIRN_IMAGE_MODEL: 'runware/runware:101@1',
    },
    config: {
      'gates.yaml': 'pixels: { min_detail: lots }',
      'models.yaml': 'roles: { evaluator: compatible/blind, moderation: anthropic/any }',
    },
  });
  expect([code, stdout.includes(FAKE_KEY)]).toEqual([1, false]);
  expect(faults).toEqual({
    'gates.yaml': expect.stringContaining('min_detail'),
    'provider compatible': expect.stringContaining('CAIRN_COMPATIBLE_API_KEY'),
    'image model': expect.stringContaining('CAIRN_RUNWARE_API_KEY'),
    'role evaluator': expect.stringContaining('vision: true'),
    'role moderation': expect.stringContaining('only openai and compatible'),
    postgres: expect.stringContaining('CAIRN_DATABASE_URL'),
    nats: expect.stringContaining('CAIRN_NATS_URL'),
  });
});
