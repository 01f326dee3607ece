import { randomInt } from 'node:crypto';
import { appendFileSync, chownSync, mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { afterAll, inject } from 'vitest';
import { launch, startNats, startPostgres } from '#tools/local-servers';
import { eventually } from '../support/cairn.js';
import { run, tool } from './tools.js';

/** Real servers for one file's checks. Call it at the top of the file: they all end with it. */
export function useServers() {
  const servers = new Servers();
  afterAll(() => servers.end());
  return servers;
}

export class Servers {
  private readonly root = mkdtempSync(join(tmpdir(), 'cairn-deploy-'));
  private readonly running: { kill: () => Promise<void> }[] = [];

  folder = () => mkdtempSync(join(this.root, 'server-'));

  /** A loopback address of its own, on which a program can keep its usual ports. */
  address = () => `127.${randomInt(1, 255)}.${randomInt(256)}.${randomInt(2, 255)}`;

  async program(name: string, args: string[], readyLine: string, dir = this.folder()) {
    const logPath = join(dir, `${name}.log`);
    return this.keep(
      await launch({
        name,
        program: tool(name),
        args,
        env: { HOME: dir },
        logPath,
        readyLine,
        crashSignal: 'SIGKILL',
      }),
    );
  }

  nats = async (config: string) => this.keep(await startNats({ dir: this.folder(), config }));

  /** With certificates it takes TLS connections only, and `clientcert` makes it ask for the client's. */
  async postgres(tls?: Certificates, hbaOptions = '') {
    const options = { dir: this.folder(), cacheDir: inject('serverCacheDir')! };
    const plain = this.keep(await startPostgres(options));
    if (!tls) return plain;
    await plain.stop();
    const data = join(options.dir, 'data');
    for (const [name, path] of Object.entries({
      'server.crt': tls.cert,
      'server.key': tls.key,
      'ca.crt': tls.ca,
    })) {
      writeFileSync(join(data, name), readFileSync(path), { mode: 0o600 });
      chownSync(join(data, name), statSync(data).uid, statSync(data).gid);
    }
    appendFileSync(join(data, 'postgresql.conf'), "ssl = on\nssl_ca_file = 'ca.crt'\n");
    writeFileSync(join(data, 'pg_hba.conf'), `hostssl all all 127.0.0.1/32 scram-sha-256 ${hbaOptions}\n`);
    return this.keep(await startPostgres(options));
  }

  /** A new authority, and the paths of one certificate from it that suits a server or a client. */
  async certificates(name = 'IP:127.0.0.1') {
    const cwd = this.folder();
    const make = (file: string, more: string) => {
      const args = `req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${file}`;
      return run('openssl', `${args} -keyout ${file}.key -out ${file}.crt${more}`.split(' '), { cwd });
    };
    await make('ca', '');
    await make(
      'own',
      ` -CA ca.crt -CAkey ca.key -addext subjectAltName=${name} -addext basicConstraints=CA:FALSE`,
    );
    return { ca: join(cwd, 'ca.crt'), cert: join(cwd, 'own.crt'), key: join(cwd, 'own.key') };
  }

  /** SeaweedFS, checking signatures, with one empty bucket. */
  async s3() {
    const [dir, ip] = [this.folder(), this.address()];
    const keys = { accessKey: 'check-access-key', secretKey: 'check-secret-key' };
    const identities = [{ name: 'cairn', credentials: [keys], actions: ['Admin', 'Read', 'List', 'Write'] }];
    writeFileSync(join(dir, 's3.json'), JSON.stringify({ identities }));
    const args = [
      ...`-logtostderr server -ip=${ip} -ip.bind=${ip} -dir=${dir} -master.telemetry=false`.split(' '),
      ...`-master.peers=none -master.volumeSizeLimitMB=64 -filer.localSocket=${dir}/filer.sock`.split(' '),
      ...`-s3 -s3.config=${dir}/s3.json -s3.port.iceberg=0 -s3.localSocket=${dir}/s3.sock`.split(' '),
    ];
    await this.program('weed', args, 'S3 API Server', dir);
    const bucket = `http://${ip}:8333/pictures`;
    const admin = new AwsClient({
      accessKeyId: keys.accessKey,
      secretAccessKey: keys.secretKey,
      service: 's3',
    });
    await eventually(async () => (await admin.fetch(bucket, { method: 'PUT' })).ok);
    const access = { url: `${bucket}/cairn`, region: 'us-east-1', ...keys };
    return {
      access,
      env: {
        CAIRN_S3_URL: access.url,
        CAIRN_S3_ACCESS_KEY: keys.accessKey,
        CAIRN_S3_SECRET_KEY: keys.secretKey,
      },
      async keys() {
        const listing = await admin.fetch(`${bucket}?list-type=2`);
        if (!listing.ok) throw new Error(`The bucket cannot be listed: ${await listing.text()}`);
        return [...((await listing.text()).match(/(?<=<Key>)[^<]*[^</](?=<)/g) ?? [])];
      },
    };
  }

  async end() {
    for (const server of this.running.toReversed()) await server.kill();
    await rm(this.root, { recursive: true, force: true, maxRetries: 3 });
  }

  private keep<Server extends { kill: () => Promise<void> }>(server: Server) {
    this.running.push(server);
    return server;
  }
}

export type Certificates = Awaited<ReturnType<Servers['certificates']>>;

export const natsTls = ({ ca, cert, key }: Certificates, more = '') =>
  `tls { cert_file: "${cert}", key_file: "${key}", ca_file: "${ca}", ${more} }`;
