import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '#engine/runtime';
import { tell } from '../terminal/output.js';

/** Making the embedded database takes seconds, in which nothing else is printed. */
export function tellOfFirstStart({ databaseUrl, dataDir }: Settings): void {
  if (databaseUrl === undefined && !existsSync(join(dataDir, 'postgres')))
    tell(`Making the database in ${dataDir} (once)…`, 'dim');
}
