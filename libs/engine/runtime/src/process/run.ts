import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { CairnError, messageOf } from '#engine/contracts';
import { readSettings, type Settings } from '../config/settings.js';
import { startTelemetry } from '../telemetry/tracing.js';
import { isOutage, Platform } from './platform.js';
import { serveProbes } from './probes.js';
import type { RunningService, Service } from './service.js';

export const SERVICE_NAMES = [
  'gateway',
  'planner',
  'genplan',
  'prompt',
  'evaluator',
  'safety',
  'assembly',
] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

export interface RunningProcess {
  readonly platform: Platform;
  readonly url: string | undefined;
  stop(drainLimitMs?: number): Promise<void>;
}

/** Starts services in this process, on one database pool and one bus. */
export async function startServices(
  services: readonly Service[],
  settings: Settings,
  patience?: AbortSignal,
): Promise<RunningProcess> {
  refuseIsolation(services, settings);
  await startTelemetry(services.length === 1 ? (services[0]?.name ?? 'cairn') : 'cairn');
  const workersOnly = services.every(({ name }) => name !== 'gateway' && name !== 'planner');
  const platform = await Platform.open(settings, patience, { workersOnly });
  const running: RunningService[] = [];
  const stop = async (drainLimitMs = settings.drainMs): Promise<void> => {
    platform.startDraining();
    const orderly = Promise.all(running.map((service) => service.drain())).then(() =>
      Promise.all(running.map((service) => service.close())),
    );
    await Promise.race([orderly, sleep(drainLimitMs, undefined, { ref: false })]);
    await platform.close();
  };
  try {
    // The gateway opens its port last, once the others can answer it.
    const ordered = services.toSorted((a, b) => Number(a.name === 'gateway') - Number(b.name === 'gateway'));
    for (const service of ordered) running.push(await service.start(platform));
  } catch (error) {
    await stop(1000);
    throw error;
  }
  return { platform, url: running.find(({ url }) => url !== undefined)?.url, stop };
}

/** Aborts on SIGTERM or Ctrl-C. A second one ends the process at once, which loses nothing either. */
export function shutdownSignal(): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  const onSignal = (): void => {
    // npm passes on the Ctrl-C that the terminal has already sent, so one press can arrive twice.
    if (controller.signal.aborted && Date.now() - firstAt > 500) process.exit(130);
    firstAt ||= Date.now();
    controller.abort();
  };
  process.on('SIGTERM', onSignal).on('SIGINT', onSignal);
  return controller.signal;
}

/** Runs services until the process is told to end. */
export async function serve(
  services: readonly Service[],
  settings: Settings,
  onStarted?: (running: RunningProcess) => Promise<void> | void,
): Promise<void> {
  const shutdown = shutdownSignal();
  let checkReady = (): Promise<void> =>
    Promise.reject(new Error('The process is starting, or waiting for Postgres or the bucket.'));
  const { host, healthPort } = settings;
  const closeProbes =
    healthPort === undefined ? undefined : await serveProbes(host, healthPort, () => checkReady());
  try {
    const running = await startServices(services, settings, shutdown);
    const { platform, url } = running;
    const names = services.map(({ name }) => name);
    checkReady = () => platform.checkReady();
    await onStarted?.(running);
    platform.logger.info({ event: 'process.started', services: names }, `Started ${names.join(', ')}.`);
    if (url !== undefined && !process.connected) console.log(`Cairn is listening on ${url}`);
    if (!shutdown.aborted) await once(shutdown, 'abort');
    await running.stop();
  } catch (error) {
    // Being told to end while waiting for a server is no failure.
    if (!(shutdown.aborted && isOutage(error, settings))) throw error;
  } finally {
    closeProbes?.();
  }
}

/** The whole of a service's entry point. */
export async function runService(service: Service, read = readSettings): Promise<never> {
  try {
    // Under `cairn serve --cluster` it tells its supervisor that it is up, and ends when that does.
    process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
    await serve([service], read(process.env), ({ url }) => void process.send?.({ url }));
  } catch (error) {
    console.error(`${service.name}: ${messageOf(error)}`);
    process.exit(1);
  }
  process.exit(0);
}

function refuseIsolation(services: readonly Service[], { databaseUrl, nats }: Settings): void {
  const names = services.map(({ name }) => name);
  if (SERVICE_NAMES.every((name) => names.includes(name))) return;
  const missing = [
    ...(databaseUrl === undefined ? ['CAIRN_DATABASE_URL'] : []),
    ...(nats === undefined ? ['CAIRN_NATS_URL'] : []),
  ];
  if (missing.length === 0) return;
  throw new CairnError(
    'needs_servers',
    `${names.join(' and ')} cannot run apart from the other services without Postgres and NATS: the embedded ` +
      `database and bus serve one process only. Set ${missing.join(' and ')}, or run "cairn serve" for all in one.`,
  );
}
