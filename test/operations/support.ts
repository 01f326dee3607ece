import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { hasEnded, type JobView } from '#engine/contracts';
import { freePort } from '#tools/local-servers';
import { eventually, type Cairn } from '../support/cairn.js';

/** One quick step, and an upload for the conversation to hold. */
export const MEMO_PIPELINE = {
  'pipelines/memo.yaml': `
pipelines:
  memo:
    context: { notes: { type: string, format: artifact } }
    uses: [safety.yaml]
    methods:
      only:
        steps:
          - { id: check, action: safety.gate, input: { texts: '[input.message]' } }
`,
};

/** What a probe answers. Status 0 means that nothing listens. */
export async function probe(port: number | string | undefined, name: 'live' | 'ready') {
  const response = await fetch(`http://127.0.0.1:${port ?? ''}/health/${name}`).catch(() => undefined);
  const body = (await response?.json()) as { detail?: string } | undefined;
  return { status: response?.status ?? 0, detail: body?.detail };
}

export const untilReady = (port: number | string | undefined) =>
  eventually(async () => (await probe(port, 'ready')).status === 200);

export const untilUnready = (port: number | string | undefined, reason: RegExp) =>
  eventually(async () => {
    const { status, detail = '' } = await probe(port, 'ready');
    return status === 503 && reason.test(detail);
  });

export const untilEnded = (cairn: Pick<Cairn, 'client'>, job: JobView) =>
  cairn.client.settle(job, { until: ({ status }) => hasEnded(status) });

/** A port that leads to a real server, or to nothing, so that one test's outage spares the others. */
export async function relayTo(target: string) {
  const { hostname, port: targetPort } = new URL(target);
  const url = Object.assign(new URL(target), { hostname: '127.0.0.1', port: String(await freePort()) });
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(Number(targetPort), hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
  });
  const cut = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(cut);
  return { url: url.href, cut, open: () => once(server.listen(Number(url.port), '127.0.0.1'), 'listening') };
}

export async function query(url: string | undefined, text: string, values: unknown[] = []) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}
