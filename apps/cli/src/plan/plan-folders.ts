import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { readIfThere, replaceFile } from './plan-files.js';

const folders = z.object({ outputDir: z.string(), memory: z.string().optional() });
export type Folders = z.infer<typeof folders>;

/**
 * Where a conversation's files go: as the flags say, else where they went before. That is noted on this
 * machine and not on the job, so that no server can choose where a command writes.
 */
export async function foldersOf(
  conversationId: string,
  flags: { outputDir?: string; memory?: string },
): Promise<Folders> {
  const dataDir = process.env.CAIRN_DATA_DIR?.trim() || envPaths('cairn', { suffix: '' }).data;
  const note = join(dataDir, 'plans', `${encodeURIComponent(conversationId)}.json`);
  // The note is a convenience: without it, the flags are given again.
  const before = await readIfThere(note)
    .then((bytes) => folders.parse(JSON.parse(String(bytes))))
    .catch(() => undefined);
  const memory = flags.memory ?? before?.memory;
  const chosen = {
    outputDir: resolve(
      flags.outputDir ?? before?.outputDir ?? join('cairn-output', conversationId.slice(-8)),
    ),
    memory: memory === undefined ? undefined : resolve(memory),
  };
  await replaceFile(note, Buffer.from(JSON.stringify(chosen))).catch(() => undefined);
  return chosen;
}
