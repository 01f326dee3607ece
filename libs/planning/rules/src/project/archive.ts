import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { archiveKindOf, CairnError, isFields, messageOf } from '#engine/contracts';
import { MAX_FILE_BYTES, type Tree } from './list-files.js';
import type { Project } from './project.js';

/** Nothing of an archive is ever written to a disk. */
interface Member {
  path: string;
  kind: 'file' | 'folder' | 'other';
  size: number;
  bytes: () => Promise<Uint8Array>;
}

const MAX_ENTRIES = 50_000;
const MAX_UNPACKED_BYTES = 200_000_000;
const MAX_DEPTH = 100;
/** What macOS adds to an archive. */
const RESOURCE_FORK = /(?:^|\/)(?:__MACOSX(?:\/|$)|\._)/;
const SOURCE_FOLDERS = ['src', 'lib', 'app'];

const tooLarge = (what: string): CairnError =>
  new CairnError(
    'project_too_large',
    `The project's archive ${what}. Leave out dependencies and build output, as "git archive HEAD" does.`,
  );
const tooMany = (): CairnError => tooLarge(`has more than ${MAX_ENTRIES.toLocaleString('en')} entries`);
const tooBig = (): CairnError => tooLarge(`unpacks to more than ${MAX_UNPACKED_BYTES / 1e6} MB`);

function refuse(error: unknown): never {
  if (error instanceof CairnError) throw error;
  if (isFields(error) && error.code === 'ERR_BUFFER_TOO_LARGE') throw tooBig();
  throw new CairnError(
    'project_unreadable',
    `The project's archive cannot be read: ${messageOf(error).replace(/\.$/, '')}. Pack it again as zip, tar or tgz.`,
  );
}

async function zipMembers(bytes: Uint8Array): Promise<Member[]> {
  const zip = await (await import('yauzl')).fromBufferPromise(Buffer.from(bytes));
  if (zip.entryCount > MAX_ENTRIES) throw tooMany();
  const members: Member[] = [];
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) throw new Error('it has a password');
    const isLink = ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
    // Many programs write UTF-8 names without saying so.
    const utf8 = entry.fileNameRaw.toString();
    const path = utf8.includes('\uFFFD') ? entry.fileName : utf8;
    members.push({
      path,
      kind: isLink ? 'other' : entry.fileName.endsWith('/') ? 'folder' : 'file',
      // The reader holds each entry to the size that it declares.
      size: entry.uncompressedSize,
      bytes: async () => buffer(await zip.openReadStreamPromise(entry)),
    });
  }
  if (members.reduce((sum, { size }) => sum + size, 0) > MAX_UNPACKED_BYTES) throw tooBig();
  return members;
}

async function tarMembers(packed: Uint8Array): Promise<Member[]> {
  const bytes =
    archiveKindOf(packed) === 'tgz'
      ? await promisify(gunzip)(packed, { maxOutputLength: MAX_UNPACKED_BYTES })
      : packed;
  if (archiveKindOf(bytes) !== 'tar') throw new Error('it holds one compressed file, and no tar archive');
  let count = 0;
  const entries = await (
    await import('modern-tar')
  ).unpackTar(bytes, {
    strict: true,
    filter() {
      if ((count += 1) > MAX_ENTRIES) throw tooMany();
      return true;
    },
  });
  return entries.map(({ header: { name, type, size }, data = new Uint8Array() }) => ({
    path: name,
    kind: type === 'directory' ? 'folder' : type === 'file' ? 'file' : 'other',
    size,
    bytes: () => Promise.resolve(data),
  }));
}

/** An archive as a tree. The one folder that most archives wrap around a project is taken off. */
export async function openArchive(
  bytes: Uint8Array,
  textOf: (bytes: Uint8Array) => string | null | Promise<string | null>,
): Promise<Tree> {
  const members = (await (archiveKindOf(bytes) === 'zip' ? zipMembers : tarMembers)(bytes).catch(refuse))
    .map((it) => ({ ...it, parts: it.path.split(/[/\\]/).filter((part) => part !== '' && part !== '.') }))
    .filter(({ kind, parts }) => kind !== 'folder' && !parts.includes('..') && parts.length <= MAX_DEPTH)
    .filter(({ parts }) => !RESOURCE_FORK.test(parts.join('/')));
  const top = members[0]?.parts[0];
  if (top === undefined) refuse(new Error('it holds no files'));
  const isWrapped =
    !SOURCE_FOLDERS.includes(top) && members.every(({ parts }) => parts.length > 1 && parts[0] === top);

  const files = new Map<string, Member>();
  const folders = new Map<string, Map<string, Member['kind']>>();
  for (const member of members) {
    const parts = member.parts.slice(isWrapped ? 1 : 0);
    files.set(parts.join('/'), member);
    let folder = '';
    for (const [depth, name] of parts.entries()) {
      const entries = folders.get(folder) ?? new Map<string, Member['kind']>();
      folders.set(folder, entries.set(name, depth === parts.length - 1 ? member.kind : 'folder'));
      folder += `${name}/`;
    }
    if (folders.size > MAX_ENTRIES) throw tooMany();
  }
  return {
    entries: (folder) =>
      Promise.resolve([...(folders.get(folder) ?? [])].map(([name, kind]) => ({ name, kind }))),
    async text(path) {
      const file = files.get(path);
      return file?.kind === 'file' && file.size <= MAX_FILE_BYTES
        ? textOf(await file.bytes().catch(refuse))
        : null;
    },
  };
}

/** A tgz of what may be sent. A file whose text may not is there by its name, and empty. The same project gives the same bytes. */
export async function packProject({ files, texts }: Project): Promise<Uint8Array<ArrayBuffer>> {
  const byPath = new Map(texts.map(({ path, text }) => [path, text]));
  const entries = files.map((path) => {
    const body = Buffer.from(byPath.get(path) ?? '');
    return { header: { name: `project/${path}`, size: body.length, mtime: new Date(0) }, body };
  });
  return new Uint8Array(await promisify(gzip)(await (await import('modern-tar')).packTar(entries)));
}
