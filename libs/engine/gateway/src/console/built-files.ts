import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

export interface BuiltFile {
  mediaType: string;
  bytes: Buffer;
  gzipped: Buffer;
}

const ROOT = join(dirname(createRequire(import.meta.url).resolve('#package')), 'dist/console');

const MEDIA_TYPES = new Map([
  ['html', 'text/html; charset=utf-8'],
  ['js', 'text/javascript; charset=utf-8'],
  ['css', 'text/css; charset=utf-8'],
  ['svg', 'image/svg+xml'],
  ['woff2', 'font/woff2'],
]);

const hashedFiles = new Map<string, BuiltFile>();

/** A file of the console's build. The name comes from a URL, so anything but a plain one finds nothing. */
export async function builtFile(folder: '.' | 'console', name: string): Promise<BuiltFile | undefined> {
  const mediaType = MEDIA_TYPES.get(/^[\w-]+\.(\w+)$/.exec(name)?.[1] ?? '');
  if (!mediaType) return undefined;
  const path = join(ROOT, folder, name);
  const known = hashedFiles.get(path);
  if (known) return known;

  const bytes = await readFile(path).catch(() => undefined);
  if (!bytes) return undefined;
  const file = { mediaType, bytes, gzipped: await promisify(gzip)(bytes) };
  // Pages are read each time, so that a new build shows without a restart.
  if (folder === 'console') hashedFiles.set(path, file);
  return file;
}
