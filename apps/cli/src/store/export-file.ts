import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { PassThrough, Readable, type Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { CairnError, isFields, messageOf } from '#engine/contracts';

const STANDARD_STREAM = '-';
const GZIP_FIRST_BYTE = 0x1f;

/** Writes beside the file and then moves, so that a file under the asked name is always a whole export. */
export async function writeExport(path: string, lines: AsyncIterable<string>): Promise<void> {
  // In bytes, so that no more than one large row is read ahead.
  const source = Readable.from(lines, { objectMode: false });
  if (path === STANDARD_STREAM) return pipeline(source, createGzip(), process.stdout, { end: false });
  if (existsSync(path)) throw new CairnError('file_exists', `${path} exists already. Name a new file.`);
  const draft = `${path}.${process.pid}.part`;
  try {
    await pipeline(source, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    if (!isFields(error) || error.path === undefined) throw error;
    throw new CairnError('file_unwritable', `${path} cannot be written: ${messageOf(error)}.`, {
      cause: error,
    });
  }
}

/** The lines of an export, whether it is still compressed or something has unpacked it on the way. */
export async function* readExport(path: string): AsyncGenerator<string> {
  try {
    const source = path === STANDARD_STREAM ? process.stdin : createReadStream(path);
    const chunks = source[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer, undefined>;
    const { value: first } = await chunks.next();
    if (!first) return;
    const text: Duplex = first[0] === GZIP_FIRST_BYTE ? createGunzip() : new PassThrough();
    const lines = createInterface({ input: text, crlfDelay: Infinity })[Symbol.asyncIterator]();
    text.write(first);
    // A failure destroys `text`, and so reaches the reader of its lines.
    pipeline(chunks, text).catch(() => undefined);
    yield* lines;
  } catch (error) {
    const isDamaged = isFields(error) && String(error.code).startsWith('Z_');
    const fault = isDamaged ? 'is damaged or cut off' : 'cannot be read';
    throw new CairnError('file_unreadable', `${path} ${fault} (${messageOf(error)}). Nothing was imported.`, {
      cause: error,
    });
  }
}
