import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram, freePort, pathDirs } from '#tools/local-servers';
import type { Stack } from '../support/stack.js';

export async function untilOk(url: string) {
  for (let tries = 0; !(await fetch(url).catch(() => undefined))?.ok; tries += 1) {
    if (tries > 3000) throw new Error(`${url} never answered.`);
    await sleep(20);
  }
}

export async function startRestate(stack: Stack) {
  if (!('withResolvers' in Promise))
    throw new Error("Restate's SDK needs Node 22 or newer. Run the comparison on that.");
  const [node, admin, ingress] = [await freePort(), await freePort(), await freePort()].map(
    (port) => `127.0.0.1:${port}`,
  );
  const program = join(
    import.meta.dirname,
    `peers/node_modules/@restatedev/restate-server-${process.platform}-${process.arch}/bin/restate-server`,
  );
  const env = {
    RESTATE_DISABLE_TELEMETRY: 'true',
    DO_NOT_TRACK: '1',
    RESTATE_ADMIN__BIND_ADDRESS: admin,
    RESTATE_INGRESS__BIND_ADDRESS: ingress,
  };
  const flags = [
    '--bind-ip',
    '127.0.0.1',
    '--advertised-host',
    '127.0.0.1',
    '--bind-port',
    node!.split(':')[1]!,
    '--listen-mode',
    'tcp',
  ];
  await stack.start([...flags, '--base-dir', join(stack.dir, 'restate'), '--log-filter', 'warn'], env, {
    program,
    ready: '',
  });
  await Promise.all([untilOk(`http://${admin!}/health`), untilOk(`http://${ingress!}/restate/health`)]);
  return { admin: `http://${admin!}`, ingress: `http://${ingress!}` };
}

/** The development server, on SQLite: no guide to a production cluster. The flags lift its worst limits. */
export async function startTemporal(stack: Stack) {
  const program = findProgram('temporal', pathDirs());
  if (!program)
    throw new Error('Temporal needs its `temporal` program on the PATH (conda-forge: temporalio-cli).');
  const [port, httpPort] = [await freePort(), await freePort()];
  const flags = Object.entries({
    ip: ['127.0.0.1'],
    port: [port],
    'http-port': [httpPort],
    'db-filename': [join(stack.dir, 'temporal.db')],
    'sqlite-pragma': ['journal_mode=wal', 'synchronous=full'],
    'dynamic-config-value': [
      'history.transferProcessorMaxPollRPS=10000',
      'system.enableActivityEagerExecution=true',
    ],
  }).flatMap(([name, values]) => values.map((value) => `--${name}=${value}`));
  await stack.start(['server', 'start-dev', '--headless', ...flags], {}, { program, ready: '' });
  await untilOk(`http://127.0.0.1:${httpPort}/api/v1/namespaces/default`);
  return { address: `127.0.0.1:${port}` };
}
