import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { CairnClient } from '#client';
import { archiveKindOf, CairnError, isFields, messageOf } from '#engine/contracts';
import {
  formatSnapshot,
  MAX_FILE_BYTES,
  openArchive,
  packProject,
  readProject,
  snapshotOf,
  type LeftOut,
  type Project,
  type Snapshot,
  type Tree,
} from '#planning/rules';
import { readInputFile } from '../jobs/files.js';
import { declaredFields } from './declared-fields.js';
import { textOf } from './text-input.js';

export interface TakenProject {
  project: Project & { leftOut: LeftOut[] };
  snapshot: Snapshot;
}

/** Reads a folder or an archive here, so that what is left out never leaves this machine. */
export async function takeProject(path: string, request: string, excerptKb?: number): Promise<TakenProject> {
  const project = await readProject(await treeAt(path), request);
  return { project, snapshot: snapshotOf(project, excerptKb) };
}

/** Uploads the snapshot for `field`, and the files for `FIELD_files` where the pipeline has that too. Gives the context. */
export async function uploadProject(
  client: CairnClient,
  { project, snapshot }: TakenProject,
  { pipeline, field, withFiles }: { pipeline: string; field: string; withFiles: boolean },
): Promise<Record<string, string>> {
  const upload = async (content: string | Uint8Array<ArrayBuffer>, name: string): Promise<string> =>
    (await client.upload(new Blob([content]), name)).id;
  const context = { [field]: await upload(formatSnapshot(snapshot), 'project.txt') };
  const filesField = `${field}_files`;
  if (
    withFiles &&
    project.files.length > 0 &&
    (await declaredFields(client, pipeline))?.context.properties[filesField]?.archive
  )
    context[filesField] = await upload(await packProject(project), 'project.tgz');
  return context;
}

async function treeAt(path: string): Promise<Tree> {
  const unreadable = (cause: string): CairnError =>
    new CairnError('file_unreadable', `The project ${path} cannot be read: ${cause}.`);
  const fail = (error: unknown): never => {
    throw unreadable(
      isFields(error) && error.code === 'ENOENT' ? 'there is no such folder' : messageOf(error),
    );
  };
  if ((await stat(path).catch(fail)).isDirectory())
    return readdir(path).then(() => folderTree(resolve(path)), fail);
  const bytes = await readInputFile(path);
  if (archiveKindOf(bytes)) return openArchive(bytes, textOf);
  throw unreadable('it is neither a folder nor an archive (zip, tar or tgz)');
}

const folderTree = (root: string): Tree => ({
  above: foldersAbove(root),
  async entries(folder) {
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(() => null);
    return (
      entries?.map((it) => ({
        name: it.name,
        kind: it.isDirectory() ? 'folder' : it.isFile() ? 'file' : 'other',
      })) ?? null
    );
  },
  async text(path) {
    const file = await stat(join(root, path)).catch(() => undefined);
    if (!file?.isFile() || file.size > MAX_FILE_BYTES) return null;
    return readFile(join(root, path)).then(textOf, () => null);
  },
});

/** A project inside a repository is under that repository's rules as well. */
function foldersAbove(root: string): NonNullable<Tree['above']> {
  const above: NonNullable<Tree['above']> = [];
  for (let dir = root; !existsSync(join(dir, '.git')); dir = dirname(dir)) {
    if (dir === dirname(dir)) return [];
    above.unshift({
      folder: '../'.repeat(above.length + 1),
      toRoot: `${basename(dir)}/${above[0]?.toRoot ?? ''}`,
    });
  }
  return above;
}
