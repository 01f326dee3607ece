import { CairnError } from '#engine/contracts';
import { readSettings } from '#engine/runtime/settings';
import { findServer } from '../connection/server-record.js';
import { SERVICES } from '../serve/services.js';
import { commandName } from '../terminal/output.js';

/** With no server, a command runs the built-in services alone, and a step of any other would wait for a day. */
export async function requireWorkers(name: string): Promise<void> {
  const { CAIRN_URL: url, CAIRN_NATS_URL: natsUrl, CAIRN_CONFIG_DIR: configDir } = process.env;
  if (url || natsUrl || !configDir) return;
  const settings = readSettings(process.env);
  if ((await findServer(settings)) !== undefined) return;

  const { loadPipelines } = await import('#engine/runtime');
  const { definitionOf, stepsOf } = await import('#engine/pipeline');
  const { pipelines } = definitionOf(name, loadPipelines(settings.configDir), {});
  const foreign = Object.values(pipelines)
    .flatMap(stepsOf)
    .flatMap((step) => ('action' in step ? [step.action] : []))
    .find((action) => !SERVICES.some((service) => action.startsWith(`${service}.`)));
  if (foreign === undefined) return;
  throw new CairnError(
    'worker_invalid',
    `No worker runs "${foreign}", which ${name} needs. Start it first: ${commandName()} serve --worker FILE`,
  );
}
