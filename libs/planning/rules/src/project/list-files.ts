import ignore, { type Ignore } from 'ignore';
import { hasSecretName } from './secrets.js';
import type { FileList } from './snapshot.js';

/** A folder or an archive. Paths count from its root, with forward slashes, and a folder's ends in one. */
export interface Tree {
  /** Null for a folder that cannot be read. */
  entries(folder: string): Promise<{ name: string; kind: 'file' | 'folder' | 'other' }[] | null>;
  /** Null for a file that is missing, binary or over {@link MAX_FILE_BYTES}. */
  text(path: string): Promise<string | null>;
  /** The folders above the root whose ignore files count, outermost first, and the way down from each. */
  above?: { folder: string; toRoot: string }[];
}

export interface LeftOut {
  path: string;
  reason: string;
}

export const MAX_FILE_BYTES = 1_000_000;
const MAX_FILES = 20_000;
const MAX_FOLDERS = 10_000;
const NEVER_SOURCE = new Set([
  '.git',
  '.hg',
  '.svn',
  'node_modules',
  '.venv',
  '__pycache__',
  '.DS_Store',
  'cairn-output',
]);

/** One folder's patterns, and a path as that folder sees it. */
interface Rules {
  patterns: Ignore;
  within: (path: string) => string;
}

async function rulesIn(tree: Tree, folder: string, within: Rules['within']): Promise<Rules> {
  const patterns = ignore();
  for (const name of ['.git/info/exclude', '.gitignore', '.cairnignore'])
    patterns.add((await tree.text(folder + name)) ?? '');
  return { patterns, within };
}

/** As in git, the deepest file with an opinion decides. */
function isIgnored(rules: Rules[], path: string): boolean {
  const opinions = rules.map(({ patterns, within }) =>
    ignore.isPathValid(within(path)) ? patterns.test(within(path)) : { ignored: true, unignored: false },
  );
  return opinions.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

async function inheritedRules(tree: Tree): Promise<Rules[]> {
  const rules = await Promise.all(
    (tree.above ?? []).map(({ folder, toRoot }) => rulesIn(tree, folder, (path) => toRoot + path)),
  );
  // Whoever names an ignored folder means it.
  return isIgnored(rules, '') ? [] : rules;
}

/** Walks a project breadth first, so that a list that is cut short still shows its layout. */
export async function listFiles(tree: Tree): Promise<FileList & { leftOut: LeftOut[] }> {
  const found = { files: [] as string[], complete: true, leftOut: [] as LeftOut[] };
  const folders = [{ folder: '', above: await inheritedRules(tree) }];
  for (const [index, { folder, above }] of folders.entries()) {
    const entries = await tree.entries(folder);
    if (entries === null) {
      found.leftOut.push({ path: folder, reason: 'unreadable' });
      found.complete = false;
      continue;
    }
    const rules = [...above, await rulesIn(tree, folder, (path) => path.slice(folder.length))];
    for (const { name, kind } of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = folder + name + (kind === 'folder' ? '/' : '');
      const leave = (reason: string): number => found.leftOut.push({ path, reason });
      if (hasSecretName(name)) leave('secret');
      else if (NEVER_SOURCE.has(name) || isIgnored(rules, path)) leave('ignored');
      else if (/\p{Cc}/u.test(name)) leave('a control character in its name');
      else if (kind === 'folder') folders.push({ folder: path, above: rules });
      // A link may lead out of the project.
      else if (kind === 'other') leave('a link or a special file');
      else if (found.files.push(path) >= MAX_FILES) return { ...found, complete: false };
    }
    if (index >= MAX_FOLDERS) return { ...found, complete: false };
  }
  return found;
}
