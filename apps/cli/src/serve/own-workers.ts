import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CairnError, isFields, messageOf } from '#engine/contracts';
import type { Service } from '#engine/runtime';
import { SERVICES } from './services.js';

const isService = (value: unknown): value is Service =>
  isFields(value) && typeof value.name === 'string' && typeof value.start === 'function';

/** Loads the modules whose default export is a `workerService`. */
export async function loadWorkers(paths: readonly string[]): Promise<Service[]> {
  const workers: Service[] = [];
  for (const path of paths) {
    const invalid = (why: string): CairnError =>
      new CairnError('worker_invalid', `The worker ${path} ${why}.`);
    const loaded: unknown = await import(pathToFileURL(resolve(path)).href).catch((error: unknown) => {
      throw invalid(`cannot be loaded: ${messageOf(error)}`);
    });
    const { default: worker } = loaded as { default?: unknown };
    if (!isService(worker)) throw invalid('must have workerService(…) as its default export');
    if ([...SERVICES, ...workers.map(({ name }) => name)].includes(worker.name))
      throw invalid(`is called "${worker.name}", as another service is. Give it a name of its own`);
    workers.push(worker);
  }
  return workers;
}
