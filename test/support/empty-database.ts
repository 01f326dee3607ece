import { existsSync } from 'node:fs';
import { cp, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '#package' with { type: 'json' };
import { ROOT } from './stack.js';

const kept = join(ROOT, `.cache/cairn/pglite-${manifest.dependencies['@electric-sql/pglite']}`);

/** Making an embedded database takes seconds, so tests that are not about a first start get a copy of an empty one. */
export async function copyEmptyDatabase(dataDir: string) {
  if (!existsSync(kept)) {
    const { PGlite } = await import('@electric-sql/pglite');
    const draft = await mkdtemp(`${kept}-`);
    await (await PGlite.create(draft)).close();
    // Another test may have been first.
    await rename(draft, kept).catch(() => rm(draft, { recursive: true }));
  }
  await cp(kept, join(dataDir, 'postgres'), { recursive: true });
}
