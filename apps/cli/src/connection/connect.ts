import { setTimeout as sleep } from 'node:timers/promises';
import { CairnClient } from '#client';
import { CairnError } from '#engine/contracts';
import type { RunningProcess } from '#engine/runtime';
import { readSettings } from '#engine/runtime/settings';
import { tellOfFirstStart } from '../serve/first-start.js';
import { loadServices } from '../serve/services.js';
import { tell } from '../terminal/output.js';
import { announceServer, findServer, localKeyFor } from './server-record.js';

/** How long to wait for a process that holds the data folder to start answering, or to let go. */
const HANDOVER_MS = 60_000;
/** Steps in hand may be paid for, and may be another command's, so they get the time that a step can take. */
const DRAIN_MS = 20 * 60_000;

/**
 * Gives a command its client: for CAIRN_URL, else for the local server, else for the services started in
 * this very process. If the local server ends meanwhile, this process takes over from it.
 *
 * `asOperator` is for commands that could as well open the database: whoever can read the data folder needs no key.
 */
export async function withClient<T>(
  work: (client: CairnClient) => Promise<T>,
  { asOperator = false } = {},
): Promise<T> {
  const { CAIRN_URL: url, CAIRN_API_KEY: apiKey } = process.env;
  if (url) return work(new CairnClient({ url, apiKey: apiKey || undefined, patienceMs: 10_000 }));

  const embedded: { running?: RunningProcess } = {};
  const locate = async (): Promise<string> => {
    if (embedded.running?.url !== undefined) return embedded.running.url;
    const found = await findOrStart();
    if (typeof found === 'string') return found;
    embedded.running = found;
    return found.url ?? '';
  };
  try {
    if (!asOperator) return await work(new CairnClient({ url: locate, apiKey: apiKey || undefined }));
    const local = await locate();
    const localKey = await localKeyFor(readSettings(process.env), local);
    return await work(new CairnClient({ url: local, apiKey: localKey ?? (apiKey || undefined) }));
  } finally {
    const slow = setTimeout(
      () => tell('Finishing the steps in hand. Ctrl-C leaves them for the next start.', 'dim'),
      2000,
    );
    await embedded.running?.stop(DRAIN_MS);
    clearTimeout(slow);
  }
}

async function findOrStart(): Promise<string | RunningProcess> {
  const settings = readSettings({ CAIRN_LOG_LEVEL: 'silent', ...process.env });
  const giveUpAt = Date.now() + HANDOVER_MS;
  for (let first = true, pauseMs = 250; ; first = false, pauseMs = Math.min(2 * pauseMs, 2000)) {
    const url = await findServer(settings);
    if (url !== undefined) return url;
    if (first) tellOfFirstStart(settings);
    // Loading the engine takes longer than most commands do on a server that is running.
    const { startServices } = await import('#engine/runtime');
    try {
      const running = await startServices(await loadServices(), { ...settings, host: '127.0.0.1', port: 0 });
      await announceServer(settings, running.url, running.platform.localKey);
      // Its log is silent, so the person is told here.
      const { configWarnings } = await import('#apps/gateway');
      for (const warning of await configWarnings(settings.configDir, running.platform))
        tell(warning, 'yellow');
      return running;
    } catch (error) {
      if (!(error instanceof CairnError && error.code === 'data_dir_in_use') || Date.now() > giveUpAt)
        throw error;
      // Each try reads the whole configuration, and takes the processor from the process that it waits for.
      await sleep(pauseMs);
    }
  }
}
