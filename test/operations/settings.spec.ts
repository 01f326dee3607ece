import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openWire } from '#engine/bus';
import { readSettings } from '#engine/runtime';
import { ROOT } from '../support/cairn.js';

const nats = { CAIRN_NATS_URL: 'nats://127.0.0.1:1' };

it.each([
  [{ CAIRN_S3_URL: 'http://127.0.0.1:1/b' }, 'also needs CAIRN_S3_ACCESS_KEY and CAIRN_S3_SECRET_KEY'],
  [{ CAIRN_S3_URL: 's3://pictures' }, "Expected the bucket's http(s) URL"],
  [{ ...nats, CAIRN_NATS_USER: 'cairn' }, 'CAIRN_NATS_USER also needs CAIRN_NATS_PASSWORD'],
  [{ ...nats, CAIRN_NATS_CA_FILE: join(ROOT, 'none.pem') }, 'CAIRN_NATS_CA_FILE cannot be read'],
  [{ ...nats, CAIRN_NATS_CA_FILE: join(ROOT, 'nx.json') }, 'is not PEM'],
  [{ CAIRN_DATABASE_TLS: 'yes' }, 'CAIRN_DATABASE_TLS'],
  [{ CAIRN_KEEP_CONVERSATIONS_DAYS: '0' }, 'CAIRN_KEEP_CONVERSATIONS_DAYS'],
  [{ CAIRN_KEEP_UPLOADS_DAYS: '30d' }, 'a number of days above 0, or "off"'],
  [{ CAIRN_HEALTH_PORT: 'http' }, 'CAIRN_HEALTH_PORT'],
])('refuses %j, and names the cause', (env, cause) => {
  expect(() => readSettings(env)).toThrow(cause);
});

it('refuses a NATS URL of another scheme without repeating its password', async () => {
  await expect(openWire('https://cairn:hunter22@127.0.0.1:1', () => undefined)).rejects.toThrow(
    /^CAIRN_NATS_URL is not valid(?!.*hunter22)/,
  );
});

it('keeps conversations for ever, and opens no probe port, unless told otherwise', () => {
  const { retention, healthPort, bucket } = readSettings({
    AWS_ACCESS_KEY_ID: 'a',
    AWS_SECRET_ACCESS_KEY: 'b',
  });
  expect(retention).toEqual({ conversationsMs: undefined, uploadsMs: 30 * 86_400_000 });
  expect([healthPort, bucket]).toEqual([undefined, undefined]);
});

it('documents every setting that all services read', () => {
  const textOf = (path: string) => readFileSync(join(ROOT, path), 'utf8');
  const source = [
    'libs/engine/runtime/src/config/settings.ts',
    'libs/engine/runtime/src/config/operating-settings.ts',
    'libs/design/contracts/src/settings.ts',
  ].map(textOf);
  const names = source.join('\n').match(/(?<=^ +)CAIRN_\w+(?=:)/gm) ?? [];
  expect(names).toContain('CAIRN_HEALTH_PORT');
  expect(names.filter((name) => !textOf('docs/operations.md').includes(`\`${name}\``))).toEqual([]);
});
