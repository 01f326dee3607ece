// Writes the files of assets/art, and keeps each record so that a rebuild traces only what changed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';

const CACHE = new URL('.cache/', import.meta.url);
const asset = (file) => new URL(`../../assets/art/${file}`, import.meta.url);

export async function cached(inputs, make) {
  const file = new URL(createHash('sha256').update(JSON.stringify(inputs)).digest('hex'), CACHE);
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  const value = await make();
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(file, JSON.stringify(value));
  return value;
}

export async function writeArchive(records, file, indexFile) {
  const index = {};
  let offset = 0;
  const chunks = [];
  for (const [name, record] of records) {
    const packed = await cached(['packed', record], () =>
      brotliCompressSync(JSON.stringify(record)).toString('base64'),
    );
    const chunk = Buffer.from(packed, 'base64');
    index[name] = [offset, chunk.length];
    offset += chunk.length;
    chunks.push(chunk);
  }
  writeFileSync(asset(file), Buffer.concat(chunks));
  writeFileSync(asset(indexFile), `${JSON.stringify(index)}\n`);
  console.log(`${file}: ${chunks.length} records, ${offset} bytes`);
}
