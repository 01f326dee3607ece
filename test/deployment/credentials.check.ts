import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, nkeys } from '@nats-io/transport-node';
import { beforeAll, describe, expect, it } from 'vitest';
import { openWire } from '#engine/bus';
import { QUEUE_PREFIX } from '#engine/contracts';
import { openLog, readSettings } from '#engine/runtime';
import { query } from '../operations/support.js';
import { eventually } from '../support/cairn.js';
import { createDatabase, startTestNats } from '../support/servers.js';
import { natsTls, useServers, type Certificates } from './servers.js';
import { NATS_VERSION } from './tools.js';

const servers = useServers();
let [tls, stranger, misnamed] = [] as unknown as [Certificates, Certificates, Certificates];
beforeAll(async () => {
  [tls, stranger] = [await servers.certificates(), await servers.certificates()];
  misnamed = await servers.certificates('DNS:localhost');
});

describe('NATS', () => {
  /** "connected", or the first warning that the log would show. */
  async function outcomeOf(CAIRN_NATS_URL: string, env: Record<string, string> = {}) {
    let warning: string | undefined;
    const wire = await openWire(
      readSettings({ CAIRN_NATS_URL, ...env }).nats,
      (detail) => (warning ??= detail),
    );
    return eventually(() => (wire.connected ? 'connected' : warning)).finally(() => wire.close());
  }

  it('is the current release, for the bus suite too', async () => {
    const nats = await startTestNats();
    const connection = await connect({ servers: nats.url });
    const version = connection.info?.version;
    await connection.close().finally(nats.stop);
    expect(version).toBe(NATS_VERSION);
  });

  it('does not count as connected for a worker while it has no JetStream', async () => {
    const address = servers.address();
    const start = (...more: string[]) =>
      servers.program('nats-server', ['--addr', address, ...more], 'Server is ready');
    const bare = await start();
    const warnings: string[] = [];
    const wire = await openWire(`${address}:4222`, (detail) => warnings.push(detail));
    wire.consume(`${QUEUE_PREFIX}any`, 1, () => Promise.resolve());
    await eventually(() => warnings.some((warning) => warning.startsWith('JetStream is not ready')));
    expect(wire.connected).toBe(false);
    await bare.kill();
    await start('--jetstream', '--store_dir', servers.folder());
    await eventually(() => wire.connected).finally(() => wire.close());
  });

  it('takes a password or a token, from settings or from the URL', async () => {
    const { url } = await servers.nats('authorization { user: cairn, password: "p@ss/word" }');
    const login = (password: string) => ({ CAIRN_NATS_USER: 'cairn', CAIRN_NATS_PASSWORD: password });
    expect(await outcomeOf(url, login('p@ss/word'))).toBe('connected');
    expect(await outcomeOf(url.replace('//', '//cairn:p%40ss%2Fword@'))).toBe('connected');
    expect(await outcomeOf(url, login('wrong'))).toMatch(/Authorization Violation/i);

    const guarded = await servers.nats('authorization { token: letmein }');
    expect(await outcomeOf(guarded.url, { CAIRN_NATS_TOKEN: 'letmein' })).toBe('connected');
    expect(await outcomeOf(guarded.url.replace('//', '//letmein@'))).toBe('connected');
    expect(await outcomeOf(guarded.url)).toMatch(/Authorization Violation/i);
  });

  it('takes a creds file, whatever its line ends', async () => {
    const [operator, system, account] = [
      nkeys.createOperator(),
      nkeys.createAccount(),
      nkeys.createAccount(),
    ];
    const encode = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');
    const jwt = (issuer: typeof operator, subject: typeof operator, type: string, claims = {}) => {
      const body = {
        iss: issuer.getPublicKey(),
        sub: subject.getPublicKey(),
        nats: { type, version: 2, ...claims },
      };
      const signed = `${encode({ typ: 'JWT', alg: 'ed25519-nkey' })}.${encode(body)}`;
      return `${signed}.${Buffer.from(issuer.sign(Buffer.from(signed))).toString('base64url')}`;
    };
    const unlimited = { subs: -1, data: -1, payload: -1 };
    const accounts = [system, account].map(
      (it) => `${it.getPublicKey()}: ${jwt(operator, it, 'account', { limits: { ...unlimited, conn: -1 } })}`,
    );
    const { url } = await servers.nats(
      `operator: ${jwt(operator, operator, 'operator')}\nsystem_account: ${system.getPublicKey()}\n` +
        `resolver: MEMORY\nresolver_preload: {\n${accounts.join('\n')}\n}`,
    );
    const credsFrom = (issuer: typeof account, lineEnd: string) => {
      const [user, path] = [nkeys.createUser(), join(servers.folder(), 'user.creds')];
      const block = (name: string, text: string) => [
        `-----BEGIN ${name}-----`,
        text,
        `------END ${name}------`,
        '',
      ];
      const seed = Buffer.from(user.getSeed()).toString();
      const lines = [
        ...block('NATS USER JWT', jwt(issuer, user, 'user', unlimited)),
        ...block('USER NKEY SEED', seed),
      ];
      writeFileSync(path, lines.join(lineEnd).trimEnd());
      return { CAIRN_NATS_CREDS_FILE: path };
    };
    for (const lineEnd of ['\n', '\r\n'])
      expect(await outcomeOf(url, credsFrom(account, lineEnd))).toBe('connected');
    expect(await outcomeOf(url, credsFrom(nkeys.createAccount(), '\n'))).toMatch(/Authorization Violation/i);
  });

  it('is verified over TLS, may verify us, and is never spoken to in the clear instead', async () => {
    const [mutual, wrongName, plain] = await Promise.all(
      [natsTls(tls, 'verify: true'), natsTls(misnamed), ''].map(servers.nats),
    );
    const own = { CAIRN_NATS_CERT_FILE: tls.cert, CAIRN_NATS_KEY_FILE: tls.key };
    expect(await outcomeOf(mutual!.url, { ...own, CAIRN_NATS_CA_FILE: tls.ca })).toBe('connected');
    expect(await outcomeOf(mutual!.url, { CAIRN_NATS_CA_FILE: tls.ca })).toContain('cannot be reached');
    expect(await outcomeOf(mutual!.url, { ...own, CAIRN_NATS_CA_FILE: stranger.ca })).toContain(
      'certificate',
    );
    expect(await outcomeOf(wrongName!.url, { CAIRN_NATS_CA_FILE: misnamed.ca })).toContain('does not match');
    expect(await outcomeOf(plain!.url.replace('nats:', 'tls:'))).toContain("does not support 'tls'");
  });
});

describe('Postgres', () => {
  async function isEncrypted(CAIRN_DATABASE_URL: string, env: Record<string, string> = {}) {
    const settings = readSettings({ CAIRN_DATABASE_URL, ...env });
    await (await openLog(settings)).close();
    return (await query(settings.databaseUrl, 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()'))[0]
      .ssl;
  }
  /** Refused, not "unreachable", so a service ends with the cause and does not wait for ever. */
  const refusal = (cause: string) => ({ code: 'database_refused', message: expect.stringContaining(cause) });

  it('is verified against the given authority and name, unless told not to be', async () => {
    const { url } = await servers.postgres(misnamed);
    const [named, ca] = [url.replace('127.0.0.1', 'localhost'), { CAIRN_DATABASE_CA_FILE: misnamed.ca }];
    expect(await isEncrypted(`${named}?sslmode=disable`, ca)).toBe(true);
    expect(await isEncrypted(`${named}?sslmode=verify-full&sslrootcert=${misnamed.ca}`)).toBe(true);
    expect(await isEncrypted(url, { CAIRN_DATABASE_TLS: 'unverified' })).toBe(true);
    await expect(isEncrypted(url, ca)).rejects.toMatchObject(refusal('does not match'));
    await expect(isEncrypted(named, { CAIRN_DATABASE_TLS: 'verify' })).rejects.toMatchObject(
      refusal('certificate'),
    );
    await expect(isEncrypted(named)).rejects.toMatchObject(refusal('no encryption'));
  });

  it('may verify us, and is never spoken to in the clear instead', async () => {
    const { url } = await servers.postgres(tls, 'clientcert=verify-ca');
    const ca = { CAIRN_DATABASE_CA_FILE: tls.ca };
    const own = { CAIRN_DATABASE_CERT_FILE: tls.cert, CAIRN_DATABASE_KEY_FILE: tls.key };
    expect(await isEncrypted(url, { ...ca, ...own })).toBe(true);
    await expect(isEncrypted(url, ca)).rejects.toMatchObject(refusal('client certificate'));
    await expect(isEncrypted(await createDatabase(), ca)).rejects.toMatchObject(
      refusal('does not support SSL'),
    );
  });
});
