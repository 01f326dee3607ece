import { open } from 'node:fs/promises';
import { join } from 'node:path';
import type { Snapshot } from '#planning/rules';
import { listProject, type LeftOut } from './project-files.js';
import { holdsSecret } from './secrets.js';
import { textOf } from './text-input.js';

export const DEFAULT_EXCERPT_KB = 60;
const MAX_EXCERPT_CHARACTERS = 6000;
/** Well past the excerpt, so that a key that begins at its very end is seen whole. */
const READ_BYTES = 64 * 1024;
const GENERATED = /(?:[.-]lock(?:\.json|\.yaml)?|\.min\.\w+|\.map|\.svg|\.snap|\.sum)$/i;
const INTRODUCES =
  /^(?:readme|agents|claude|contributing|package\.json|pyproject|cargo\.toml|go\.mod|pom\.xml|makefile)[^/]*$/i;

/** Every file's name, and the beginnings of those that the request most likely concerns. */
export async function takeSnapshot(
  dir: string,
  request: string,
  excerptKb = DEFAULT_EXCERPT_KB,
): Promise<Snapshot & { leftOut: LeftOut[] }> {
  const { files, complete, leftOut } = await listProject(dir);
  const excerpts: Snapshot['excerpts'] = [];
  let room = excerptKb * 1000;
  for (const path of byRelevance(files, request)) {
    if (room <= 0) break;
    const whole = await beginningOf(join(dir, path));
    if (whole === null) continue;
    if (holdsSecret(whole)) {
      leftOut.push({ path, reason: 'its text looks secret, so only its name is sent' });
      continue;
    }
    const text = whole.slice(0, Math.min(room, MAX_EXCERPT_CHARACTERS)).toWellFormed();
    excerpts.push({ path, text: text.trimEnd(), cut: text.length < whole.length });
    room -= Buffer.byteLength(path + text);
  }
  return { files, complete, excerpts, leftOut };
}

function byRelevance(files: string[], request: string): string[] {
  const wordsOf = (text: string): string[] =>
    text
      .toLowerCase()
      .match(/\p{L}{4,}/gu)
      ?.map((word) => word.slice(0, 6)) ?? [];
  const asked = new Set(wordsOf(request));
  const scoreOf = (path: string): number =>
    (request.includes(path) ? 100 : 0) +
    (INTRODUCES.test(path) ? 10 : 0) +
    wordsOf(path).filter((word) => asked.has(word)).length;
  return files
    .filter((path) => !GENERATED.test(path))
    .map((path) => ({ path, score: scoreOf(path) }))
    .sort((a, b) => b.score - a.score)
    .map(({ path }) => path);
}

/** Null for a file that is binary or cannot be read. */
async function beginningOf(path: string): Promise<string | null> {
  const file = await open(path).catch(() => undefined);
  if (!file) return null;
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(READ_BYTES));
    // Cut inside a character, UTF-8 would be taken for another encoding. A line's end is safe.
    const lineEnd = buffer.lastIndexOf('\n');
    const end = bytesRead < READ_BYTES || lineEnd < 0 ? bytesRead : lineEnd + (buffer[0] === 0xff ? 0 : 1);
    return await textOf(buffer.subarray(0, end));
  } finally {
    await file.close();
  }
}
