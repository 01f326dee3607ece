import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ROOT } from '../support/cairn.js';

/** A project that has installed both packages. */
let project: string;
const node = (...args: string[]) =>
  promisify(execFile)(process.execPath, args, { cwd: project, env: {} }).then(
    ({ stdout }) => stdout,
    (error: unknown) => expect.unreachable(Object.values(error as object).join('\n')),
  );

beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), 'cairn-'));
  await mkdir(join(project, 'node_modules/@types'), { recursive: true });
  await symlink(ROOT, join(project, 'node_modules/cairn'));
  await symlink(join(ROOT, 'node_modules/@types/node'), join(project, 'node_modules/@types/node'));
  await writeFile(join(project, 'package.json'), '{ "type": "module" }');
  const write = "(await import('./node_modules/cairn/scripts/client-package/write.js')).writeClientPackage";
  await node('--input-type=module', '-e', `await ${write}('${join(project, 'node_modules/cairn-client')}')`);
});
afterAll(() => rm(project, { recursive: true }));

/** Compiles without `skipLibCheck`, and gives the packages whose declarations that took. */
async function compile(source: string, ...flags: string[]) {
  await writeFile(join(project, 'main.ts'), source);
  const tsc = join(ROOT, 'node_modules/typescript-native/bin/tsc');
  const options = '--strict --noEmit --listFiles --target es2022 --module nodenext'.split(' ');
  const files = (await node(tsc, ...options, ...flags, 'main.ts')).split('\n');
  const packages = files.flatMap((file) => /node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return [...new Set(packages)].filter((name) => !name.includes('typescript'));
}

it('gives a page a client of under 15 KB, with types that need nothing else', async () => {
  const code = await readFile(join(project, 'node_modules/cairn-client/index.js'));
  expect(gzipSync(code).length).toBeLessThan(15_000);
  const page = `
    import { CairnClient } from 'cairn-client';
    const job = await new CairnClient({ url: location.origin }).generate({ message: 'a fox mug' });
    // @ts-expect-error
    job.status = 'DONE';`;
  expect(await compile(page, '--lib', 'es2022,dom')).toEqual(['node_modules/cairn-client']);
});

it('exports from it what cairn/client does, and it runs', async () => {
  const printed = await node(
    '--input-type=module',
    '-e',
    `const [light, full] = await Promise.all([import('cairn-client'), import('cairn/client')]);
     const fetch = async () => Response.json({ status: 404, code: 'job_not_found', detail: '' }, { status: 404 });
     const error = await new light.CairnClient({ url: '', fetch }).job('j').catch((error) => error);
     console.log(JSON.stringify([Object.keys(light), Object.keys(full), error instanceof light.ApiError && error.code]));`,
  );
  const [light, full, code] = JSON.parse(printed);
  expect([light, code]).toEqual([full, 'job_not_found']);
});

it('compiles a worker, its test and both clients on the packages that an install brings', async () => {
  const source = `
    import type * as light from 'cairn-client';
    import type * as full from 'cairn/client';
    import { testPipeline } from 'cairn/testing';
    import { defineAction, done, workerService, z } from 'cairn/worker';

    const count = defineAction('count', z.object({ text: z.string() }), ({ text }) => done({ n: text.length }));
    const workers = [workerService('mine', () => ({ actions: [count] }))];
    const test = await testPipeline('mine', { workers, models: { say: ({ prompt }) => prompt.trim() } });
    const job: light.JobView = await test.start({ message: 'Go' });
    type Both = [light.Frame, light.Operation, light.DesignDocument, Awaited<ReturnType<light.CairnClient['catalog']>>];
    type Own = [full.Frame, full.Operation, full.DesignDocument, Awaited<ReturnType<full.CairnClient['catalog']>>];
    export const same = (both: Both, own: Own): [Own, Both, full.JobView] => [both, own, job];`;
  const used = await compile(source, '--lib', 'es2023', '--types', 'node');
  const { packages } = JSON.parse(await readFile(join(ROOT, 'package-lock.json'), 'utf8'));
  // Node's own types are the project's to bring. They also declare "buffer" where no such package lies about.
  const ofNode = ['@types/node', 'undici-types', 'buffer'].map((name) => `node_modules/${name}`);
  expect(used.filter((name) => packages[name]?.dev && !ofNode.includes(name))).toEqual([]);
  expect(used).toContain('node_modules/zod');
});
