import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bus, openWire } from '#engine/bus';
import { CairnError } from '#engine/contracts';
import { Bucket, EventLog } from '#engine/event-log';
import type { Pipeline } from '#engine/pipeline';
import type { Config } from '../config/config.js';
import { loadConfig, loadPipelines } from '../config/load-config.js';
import type { Settings } from '../config/settings.js';
import { Arrivals } from '../scheduling/arrivals.js';
import { poolsOf, type Demand, type Pool } from '../scheduling/pools.js';
import { createLogger, type Logger } from '../telemetry/logger.js';
import { redactorFor, type Redactor } from '../telemetry/redact.js';
import { flushTelemetry } from '../telemetry/tracing.js';

/** What the services in one process share. */
export class Platform {
  /** An operator's key to this process alone, for commands that can read its data folder. It is in no database. */
  readonly localKey = `cairn_local_${randomBytes(32).toString('base64url')}`;
  readonly pools: Record<Demand, Pool>;
  readonly arrivals = new Arrivals();
  private readonly ending = new AbortController();

  private constructor(
    readonly settings: Settings,
    readonly config: Config,
    private parsedPipelines: Readonly<Record<string, Pipeline>> | undefined,
    readonly log: EventLog,
    readonly bus: Bus,
    readonly logger: Logger,
    readonly redact: Redactor | undefined,
  ) {
    this.pools = poolsOf(settings.heavySteps);
    // Each worker listens, and a process may have any number of them.
    setMaxListeners(0, this.draining);
  }

  /** Parsed on first use in a process of workers, whose steps come with their job's own definition. */
  get pipelines(): Readonly<Record<string, Pipeline>> {
    return (this.parsedPipelines ??= loadPipelines(this.settings.configDir));
  }

  /** Aborts once the process is to take no more work. */
  get draining(): AbortSignal {
    return this.ending.signal;
  }

  /** With `patience`, it waits for a Postgres or a bucket that is not there yet, until that signal aborts. */
  static async open(
    settings: Settings,
    patience?: AbortSignal,
    { workersOnly = false } = {},
  ): Promise<Platform> {
    const pipelines = workersOnly ? undefined : loadPipelines(settings.configDir);
    const config = loadConfig(settings.configDir);
    const redact = redactorFor(settings);
    const logger = createLogger(settings.logLevel, redact);
    const wire = await openWire(settings.nats, (detail) => logger.warn({ event: 'bus.unavailable' }, detail));
    const log = await waitForStorage(settings, logger, patience).catch(async (error: unknown) => {
      await wire.close();
      throw error;
    });
    const bus = new Bus(wire, (subject, err) =>
      logger.error({ event: 'bus.handler_failed', subject, err }, 'A message failed.'),
    );
    return new Platform(settings, config, pipelines, log, bus, logger, redact);
  }

  /** Throws the reason why this process should be sent no work. */
  async checkReady(): Promise<void> {
    if (this.draining.aborted)
      throw new CairnError('service_unavailable', 'The process is draining, and will end.');
    const reached = this.log.database.checkWritable().then(
      () => true,
      (error: unknown) => {
        if (error instanceof CairnError) throw error;
        return false;
      },
    );
    const database = await Promise.race([reached, sleep(2000, false, { ref: false })]);
    const down = [...(database ? [] : ['Postgres']), ...(this.bus.connected ? [] : ['NATS'])];
    if (down.length > 0)
      throw new CairnError('service_unavailable', `${down.join(' and ')} cannot be reached.`);
  }

  startDraining(): void {
    this.ending.abort();
  }

  async close(): Promise<void> {
    await Promise.race([flushTelemetry(), sleep(3000, undefined, { ref: false })]);
    await this.bus.close();
    await this.log.close();
  }
}

export const openLog = ({ databaseUrl, dataDir, reserveBytes, bucket }: Settings): Promise<EventLog> =>
  EventLog.open(databaseUrl === undefined ? { dataDir, reserveBytes } : { url: databaseUrl }, bucket);

/** Whether waiting may mend a failure to open the storage. */
export const isOutage = (error: unknown, { databaseUrl }: Settings): error is CairnError =>
  error instanceof CairnError &&
  (error.code === 'service_unavailable' ||
    (error.code === 'database_unreachable' && databaseUrl !== undefined));

async function waitForStorage(
  settings: Settings,
  logger: Logger,
  patience: AbortSignal | undefined,
): Promise<EventLog> {
  for (let tries = 0; ; tries += 1) {
    try {
      if (settings.bucket) await new Bucket(settings.bucket).check();
      return await openLog(settings);
    } catch (error) {
      if (!isOutage(error, settings) || patience?.aborted !== false) throw error;
      if (tries % 20 === 0) logger.warn({ event: 'database.unavailable' }, `${error.message} Trying again.`);
      await sleep(500);
    }
  }
}
