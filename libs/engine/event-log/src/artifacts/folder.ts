import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { open, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { CairnError, isFields } from '#engine/contracts';
import type { Shelf } from './objects.js';

/** How the key of an object in the data folder begins. No key in a bucket does. */
export const FILE_KEY = 'file-';

/**
 * A file up to this size is moved on this thread, as the embedded database moves its own. That takes less time than
 * handing it to Node's threads, where it would also queue behind the pictures that are being drawn.
 */
const SMALL_BYTES = 512 * 1024;

/** Artifacts' bytes as files beside the embedded database, which could neither stream them nor let them go. */
export class Folder implements Shelf {
  constructor(private readonly dir: string) {}

  async put(key: string, bytes: Uint8Array): Promise<void> {
    mkdirSync(this.dir, { recursive: true, mode: 0o700 });
    if (bytes.length > SMALL_BYTES) await writeFile(this.pathOf(key), bytes, { mode: 0o600 });
    else writeFileSync(this.pathOf(key), bytes, { mode: 0o600 });
  }

  get(key: string): Promise<Buffer> {
    return this.use(key, (path) => (statSync(path).size > SMALL_BYTES ? readFile(path) : readFileSync(path)));
  }

  slice(key: string, start: number, length: number): Promise<Buffer> {
    return this.use(key, async (path) => {
      const file = await open(path);
      const read = await file.read(Buffer.allocUnsafe(length), 0, length, start).finally(() => file.close());
      return read.buffer.subarray(0, read.bytesRead);
    });
  }

  delete(key: string): Promise<void> {
    return rm(this.pathOf(key), { force: true });
  }

  private async use(key: string, read: (path: string) => Buffer | Promise<Buffer>): Promise<Buffer> {
    try {
      return await read(this.pathOf(key));
    } catch (error) {
      if (!isFields(error) || error.code !== 'ENOENT') throw error;
      const detail = `The data folder has no file artifacts/${key}. Restore it from a backup.`;
      throw new CairnError('artifact_not_found', detail);
    }
  }

  /** A key may come from an imported file, so it names nothing outside the folder. */
  private pathOf(key: string): string {
    return join(this.dir, basename(key));
  }
}
