import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ServiceName } from '#engine/runtime';
import { announceServer } from '../connection/server-record.js';
import { repeated } from '../terminal/arguments.js';
import { tellOfFirstStart } from './first-start.js';
import { loadWorkers } from './own-workers.js';
import { loadServices, SERVICES } from './services.js';

interface ServeFlags {
  only?: ServiceName[];
  cluster?: true;
  worker?: string[];
  host?: string;
  port?: string;
}

function serviceNames(list: string, earlier: ServiceName[] = []): ServiceName[] {
  const names = list.split(',').map((given) => {
    const name = SERVICES.find((known) => known === given.trim());
    if (!name) throw new InvalidArgumentError(`There is no service "${given}". Use: ${SERVICES.join(', ')}.`);
    return name;
  });
  return [...new Set([...earlier, ...names])];
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run the server: all seven services in this process, unless told otherwise')
    .option(
      '--only <services...>',
      'run just these, separated by commas (needs Postgres and NATS)',
      serviceNames,
    )
    .addOption(new Option('--cluster', 'run seven processes on a local Postgres and NATS').conflicts('only'))
    .addOption(
      new Option('--worker <file>', 'run a worker of your own in this process; repeatable')
        .argParser(repeated)
        .conflicts('cluster'),
    )
    .option('--host <host>', 'overrides CAIRN_HOST')
    .option('--port <port>', 'overrides CAIRN_PORT')
    .action(async ({ only, cluster, worker = [], host, port }: ServeFlags) => {
      const { readSettings, serve } = await import('#engine/runtime');
      const { env } = process;
      const settings = readSettings({
        ...env,
        CAIRN_HOST: host ?? env.CAIRN_HOST,
        CAIRN_PORT: port ?? env.CAIRN_PORT,
      });
      if (cluster) return (await import('./cluster.js')).serveCluster(settings);
      // A collector of logs expects JSON lines only.
      if (process.stderr.isTTY) tellOfFirstStart(settings);
      await serve(
        [...(await loadServices(only)), ...(await loadWorkers(worker))],
        settings,
        ({ url, platform }) => announceServer(settings, url, platform.localKey),
      );
    });
}
