import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join, parse } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { CairnClient } from '#client';
import { CairnError, isFields, messageOf, type ArtifactView } from '#engine/contracts';

const MAX_UPLOAD_BYTES = 25 * 1024 * 1024;

export async function readInputFile(path: string): Promise<Buffer<ArrayBuffer>> {
  try {
    if ((await stat(path)).size > MAX_UPLOAD_BYTES) throw new Error('it is larger than 25 MB');
    return await readFile(path);
  } catch (error) {
    const cause = isFields(error) && error.code === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new CairnError('file_unreadable', `${path} cannot be read: ${cause}.`);
  }
}

export async function uploadFile(client: CairnClient, path: string): Promise<string> {
  return (await client.upload(new Blob([await readInputFile(path)]), basename(path))).id;
}

/** Called before a job starts, so that a folder that cannot be made costs nothing. */
export async function makeFolder(dir: string): Promise<void> {
  await mkdir(dir, { recursive: true }).catch((error: unknown) => {
    throw new CairnError('file_unwritable', `The folder ${dir} cannot be made: ${messageOf(error)}.`);
  });
}

export async function saveArtifact(
  client: CairnClient,
  { id, name, role }: ArtifactView,
  dir: string,
): Promise<string> {
  if (role !== 'archive') return saveFile(await client.download(id), name, dir);
  return saveStream(client, { id, name }, dir, async (partial) => {
    let copy = 1;
    while (await holdsOtherThan(pathOf(name, dir, copy), partial)) copy += 1;
    return pathOf(name, dir, copy);
  });
}

/** Whether to put `file` at `path` would overwrite something different. */
export const holdsOtherThan = async (path: string, file: string): Promise<boolean> =>
  existsSync(path) && (await digestOf(path)) !== (await digestOf(file));

async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

/** A file may have gigabytes. It has a name of its own until it is whole, and then goes to the path that `place` gives. */
export async function saveStream(
  client: CairnClient,
  { id, name }: Pick<ArtifactView, 'id' | 'name'>,
  dir: string,
  place: (partial: string) => Promise<string>,
): Promise<string> {
  await makeFolder(dir);
  const partial = join(dir, `${id}.partial`);
  try {
    await writeFile(partial, await client.downloadStream(id));
    const path = await place(partial);
    await rename(partial, path);
    return path;
  } catch (error) {
    await rm(partial, { force: true });
    throw error instanceof CairnError
      ? error
      : new CairnError('file_unwritable', `${name} cannot be saved: ${messageOf(error)}.`);
  }
}

export function pathOf(name: string, dir: string, copy = 1): string {
  // The name comes from the server, so it must not lead out of the folder.
  const { name: stem, ext } = parse(basename(name.replaceAll('\\', '/')));
  return join(dir, copy === 1 ? stem + ext : `${stem}-${copy}${ext}`);
}

/** Saves a file and gives its path. A different file of that name is kept: the new one gets a number. */
export async function saveFile(bytes: Uint8Array, name: string, dir: string): Promise<string> {
  await makeFolder(dir);
  for (let copy = 1; ; copy += 1) {
    const path = pathOf(name, dir, copy);
    try {
      await writeFile(path, bytes, { flag: 'wx' });
      return path;
    } catch (error) {
      if (!isFields(error) || error.code !== 'EEXIST') {
        throw new CairnError('file_unwritable', `${path} cannot be written: ${messageOf(error)}.`);
      }
      if ((await readFile(path).catch(() => undefined))?.equals(bytes)) return path;
    }
  }
}
