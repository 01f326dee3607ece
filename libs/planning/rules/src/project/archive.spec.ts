import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { expect, it } from 'vitest';
import { ZipFile } from 'yazl';
import { openArchive, packProject } from './archive.js';
import { readProject } from './project.js';

const LONG = `src/${'deep/'.repeat(30)}größe.ts`;
const FILES = {
  'shop-main/.gitignore': 'dist/',
  'shop-main/.env': 'SECRET',
  'shop-main/dist/out.js': 'SECRET',
  'shop-main/config.py': 'api_key = "SECRET-0123456789"',
  [`shop-main/${LONG}`]: 'export {};',
  '__MACOSX/shop-main/._config.py': 'SECRET',
};

const tar = (files: Record<string, string>) =>
  packTar(
    Object.entries(files).map(([name, body]) => ({ header: { name, size: Buffer.byteLength(body) }, body })),
  );
function zip(files: Record<string, string>) {
  const file = new ZipFile();
  for (const [name, body] of Object.entries(files)) file.addBuffer(Buffer.from(body), name);
  file.end();
  return buffer(file.outputStream);
}
const tgz = async (files: Record<string, string>) => gzipSync(await tar(files));
const read = async (bytes: Uint8Array) =>
  readProject(await openArchive(bytes, (text) => Buffer.from(text).toString()), '');

it.each([zip, tar, tgz])(
  'reads a project from an archive, without what is secret or ignored (%#)',
  async (pack) => {
    const project = await read(await pack(FILES));
    expect(project.files).toEqual(['.gitignore', 'config.py', LONG]);
    expect(project.texts.map(({ text }) => text)).toEqual(['dist/', 'export {};']);
    expect({ ...(await read(await packProject(project))), leftOut: [] }).toEqual({ ...project, leftOut: [] });
  },
);

it('refuses an archive that is past a limit, broken or empty', async () => {
  const megabyte = gzipSync(Buffer.alloc(1e6));
  await expect(read(Buffer.concat(Array(201).fill(megabyte)))).rejects.toThrow('more than 200 MB');
  const crowded = await zip({ a: '' });
  crowded.writeUInt16LE(50_001, crowded.length - 12);
  await expect(read(crowded)).rejects.toThrow('more than 50,000 entries');
  for (const pack of [zip, tar, tgz])
    await expect(read((await pack(FILES)).subarray(0, 300))).rejects.toMatchObject({
      code: 'project_unreadable',
    });
  await expect(read(gzipSync('one file'))).rejects.toThrow('no tar archive');
  await expect(read(await zip({}))).rejects.toThrow('holds no files');
});
