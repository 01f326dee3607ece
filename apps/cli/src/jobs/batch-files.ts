// A folder of a batch goes to the printer, so the documented names hold the current files and no others.
import { existsSync } from 'node:fs';
import { readdir, rename } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { CairnClient } from '#client';
import { CairnError, messageOf, type ArtifactView } from '#engine/contracts';
import { tell } from '../terminal/output.js';
import { holdsOtherThan, pathOf, saveStream } from './files.js';

const BATCH_FILE = /^(print-files\.zip|report\.csv|contact-sheet(-\d+)?\.png)$/;

export function saveBatchFile(client: CairnClient, artifact: ArtifactView, dir: string): Promise<string> {
  const path = pathOf(artifact.name, dir);
  return saveStream(client, artifact, dir, async (partial) => {
    if (await holdsOtherThan(path, partial)) await putAside(path);
    return path;
  });
}

/** Such as the old archive while its correction is not yet confirmed, or a page that the contact sheet has lost. */
export async function putOutdatedAside(current: ArtifactView[], dir: string): Promise<void> {
  for (const file of await readdir(dir).catch((): string[] => []))
    if (BATCH_FILE.test(file) && !current.some(({ name }) => name === file)) await putAside(join(dir, file));
}

async function putAside(path: string): Promise<void> {
  const { dir, base, name, ext } = parse(path);
  const asideAs = (copy: number): string => `${name}.old-${copy}${ext}`;
  let copy = 1;
  while (existsSync(join(dir, asideAs(copy)))) copy += 1;
  await rename(path, join(dir, asideAs(copy))).catch((error: unknown) => {
    throw new CairnError(
      'file_unwritable',
      `The earlier ${path} cannot be moved aside: ${messageOf(error)}.`,
    );
  });
  tell(`The earlier ${base} is now ${asideAs(copy)}.`, 'dim');
}
