import { mkdir, readdir, readFile, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { CairnError, isFields, messageOf } from '#engine/contracts';

/** Undefined when there is no such file. Any other trouble must not be taken for that. */
export function readIfThere(path: string): Promise<Buffer | undefined> {
  return readFile(path).catch((error: unknown) => {
    if (isFields(error) && error.code === 'ENOENT') return undefined;
    throw new CairnError('file_unreadable', `${path} cannot be read: ${messageOf(error)}.`);
  });
}

/** A file in a folder, in whatever letter case its owner gave it. */
export async function pathIn(dir: string, name: string): Promise<string> {
  const names = await readdir(dir).catch((): string[] => []);
  const alike = names.find((other) => other.toLowerCase() === name.toLowerCase());
  return join(dir, names.includes(name) ? name : (alike ?? name));
}

/** All at once, so that a crash leaves the old file or the new one. A link is followed, and the mode kept. */
export async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const target = await realpath(path).catch(() => path);
    const mode = (await stat(target).catch(() => undefined))?.mode;
    const draft = `${target}.${process.pid}.tmp`;
    await writeFile(draft, bytes, { mode });
    await rename(draft, target);
  } catch (error) {
    throw new CairnError('file_unwritable', `${path} cannot be written: ${messageOf(error)}.`);
  }
}

/** The documented name always holds the newest plan. What it held before is kept as NAME.old-N.EXT. */
export async function saveUnderName(dir: string, name: string, bytes: Uint8Array): Promise<string> {
  // The name comes from the server, so it must not lead out of the folder.
  const path = join(dir, basename(name.replaceAll('\\', '/')));
  const before = await readIfThere(path);
  if (before?.equals(bytes)) return path;
  const { name: stem, ext } = parse(path);
  for (let copy = 1; before; copy += 1) {
    const aside = join(dir, `${stem}.old-${copy}${ext}`);
    if (await readIfThere(aside)) continue;
    await replaceFile(aside, before);
    break;
  }
  await replaceFile(path, bytes);
  return path;
}
