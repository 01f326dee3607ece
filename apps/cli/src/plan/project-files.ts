import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { CairnError, isFields, messageOf } from '#engine/contracts';
import { hasSecretName } from './secrets.js';
import { textOf } from './text-input.js';

export interface LeftOut {
  path: string;
  reason: string;
}

export interface ProjectFiles {
  /** The shallowest first, with forward slashes. */
  files: string[];
  complete: boolean;
  leftOut: LeftOut[];
}

const MAX_LIST_CHARACTERS = 60_000;
const MAX_FOLDERS = 5000;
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

/** One folder's patterns, which count from that folder. */
interface Rules {
  dir: string;
  patterns: Ignore;
}

async function rulesIn(dir: string): Promise<Rules> {
  const patterns = ignore();
  for (const name of ['.git/info/exclude', '.gitignore', '.cairnignore']) {
    const bytes = await readFile(join(dir, name)).catch(() => undefined);
    if (bytes) patterns.add((await textOf(bytes)) ?? '');
  }
  return { dir, patterns };
}

/** A project inside a repository is under that repository's rules as well. */
async function inheritedRules(root: string): Promise<Rules[]> {
  const above: string[] = [];
  for (let dir = root; !existsSync(join(dir, '.git')); above.unshift((dir = dirname(dir)))) {
    if (dir === dirname(dir)) return [];
  }
  const rules = await Promise.all(above.map(rulesIn));
  // Whoever names an ignored folder means it.
  return isIgnored(rules, root, true) ? [] : rules;
}

/** As in git, the deepest file with an opinion decides. */
function isIgnored(rules: Rules[], path: string, isFolder: boolean): boolean {
  const opinions = rules.map(({ dir, patterns }) => {
    const within = relative(dir, path).replaceAll(sep, '/') + (isFolder ? '/' : '');
    return ignore.isPathValid(within) ? patterns.test(within) : { ignored: true, unignored: false };
  });
  return opinions.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

/** Walks a project breadth first, so that a list that is cut short still shows its layout. */
export async function listProject(given: string): Promise<ProjectFiles> {
  const root = resolve(given);
  const found: ProjectFiles = { files: [], complete: true, leftOut: [] };
  const folders = [{ dir: root, above: await inheritedRules(root) }];
  let characters = 0;
  for (const [index, { dir, above }] of folders.entries()) {
    const nameOf = (path: string): string => relative(root, path).replaceAll(sep, '/');
    const entries = await readdir(dir, { withFileTypes: true }).catch((error: unknown) => {
      const cause = isFields(error) && error.code === 'ENOENT' ? 'there is no such folder' : messageOf(error);
      if (dir === root)
        throw new CairnError('file_unreadable', `The project ${given} cannot be read: ${cause}.`);
      found.leftOut.push({ path: `${nameOf(dir)}/`, reason: 'unreadable' });
      found.complete = false;
      return [];
    });
    const rules = [...above, await rulesIn(dir)];
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const [path, isFolder] = [join(dir, entry.name), entry.isDirectory()];
      const name = nameOf(path);
      const leave = (reason: string): number =>
        found.leftOut.push({ path: name + (isFolder ? '/' : ''), reason });
      if (hasSecretName(entry.name)) leave('secret');
      else if (NEVER_SOURCE.has(entry.name) || isIgnored(rules, path, isFolder)) leave('ignored');
      else if (/\p{Cc}/u.test(name)) leave('a control character in its name');
      else if (isFolder) folders.push({ dir: path, above: rules });
      // A link may lead out of the project.
      else if (!entry.isFile()) leave('a link or a special file');
      else if ((characters += name.length + 1) <= MAX_LIST_CHARACTERS) found.files.push(name);
      else return { ...found, complete: false };
    }
    if (index >= MAX_FOLDERS) return { ...found, complete: false };
  }
  return found;
}
