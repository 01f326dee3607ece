import { z } from 'zod';
import { listFiles, type LeftOut, type Tree } from './list-files.js';
import { holdsSecret } from './secrets.js';
import { excerptsOf, fileListOf, type Snapshot } from './snapshot.js';

/** All that the stages can look up. No model is shown more of it than it asks for or cites. */
export const project = z.object({
  files: z.array(z.string()),
  /** False when the project has more files than are listed. */
  complete: z.boolean(),
  /** The likeliest to matter first. */
  texts: z.array(z.object({ path: z.string(), text: z.string(), cut: z.boolean() })),
  /** False when source was left out for its size, so that a name which is not found may still exist. */
  all_text: z.boolean(),
});
export type Project = z.infer<typeof project>;

export const DEFAULT_EXCERPT_KB = 60;
const MAX_TEXT_CHARACTERS = 12_000_000;
const MAX_LIST_CHARACTERS = 60_000;
const MAX_EXCERPT_CHARACTERS = 6000;
const GENERATED = /(?:[.-]lock(?:\.json|\.yaml)?|\.min\.\w+|\.map|\.svg|\.snap|\.sum)$/i;
const INTRODUCES =
  /^(?:readme|agents|claude|contributing|package\.json|pyproject|cargo\.toml|go\.mod|pom\.xml|makefile)[^/]*$/i;

/** Every file's name and text, apart from what is ignored, generated or secret. */
export async function readProject(tree: Tree, request: string): Promise<Project & { leftOut: LeftOut[] }> {
  const { files, complete, leftOut } = await listFiles(tree);
  const texts: Project['texts'] = [];
  let room = MAX_TEXT_CHARACTERS;
  for (const path of byRelevance(files, request)) {
    if (room <= 0) break;
    const text = await tree.text(path);
    if (!text) continue;
    if (holdsSecret(text)) {
      leftOut.push({ path, reason: 'its text looks secret, so only its name is sent' });
      continue;
    }
    texts.push({ path, text, cut: false });
    room -= text.length;
  }
  return { files, complete, texts, all_text: complete && room > 0, leftOut };
}

/** What fits a prompt: the layout, and the beginnings of the files that the request most likely concerns. */
export function snapshotOf({ files, complete, texts }: Project, excerptKb = DEFAULT_EXCERPT_KB): Snapshot {
  let characters = 0;
  const named = files.filter((path) => (characters += path.length + 1) <= MAX_LIST_CHARACTERS);
  const excerpts: Snapshot['excerpts'] = [];
  let room = excerptKb * 1000;
  for (const { path, text: whole } of texts) {
    if (room <= 0) break;
    const text = whole.slice(0, Math.min(room, MAX_EXCERPT_CHARACTERS)).toWellFormed();
    excerpts.push({ path, text: text.trimEnd(), cut: text.length < whole.length });
    room -= Buffer.byteLength(path + text);
  }
  return { files: named, complete: complete && named.length === files.length, excerpts };
}

/** As much of a project as a snapshot alone holds. Null for a description in someone's own words. */
export function projectIn(snapshot: string): Project | null {
  const list = fileListOf(snapshot);
  return list && { ...list, texts: excerptsOf(snapshot), all_text: false };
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
