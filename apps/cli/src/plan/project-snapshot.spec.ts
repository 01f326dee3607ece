import { mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { fileListOf, formatSnapshot, holdsSecret } from '#planning/rules';
import { saveUnderName } from './plan-files.js';
import { takeProject } from './project-snapshot.js';

async function folder(files: Record<string, string | Buffer>) {
  const dir = await mkdtemp(join(tmpdir(), 'cairn-project-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(dir, name)), { recursive: true });
    await writeFile(join(dir, name), content);
  }
  return dir;
}

it('leaves out ignored files, secrets and links, and says which', async () => {
  const dir = await folder({
    '.git/HEAD': '',
    '.gitignore': '\uFEFF*.log\r\nbuild/\r\n',
    'outside.txt': 'SECRET',
    'app/.gitignore': '!keep.log',
    'app/keep.log': 'kept',
    'app/debug.log': 'SECRET',
    'app/build/out.js': 'SECRET',
    'app/.env.local': 'SECRET',
    'app/config.py': 'api_key = "SECRET-0123456789"',
    'app/logo.png': Buffer.from([0x89, 0x50, 0, 1, 2]),
    'app/src/secrets.ts': 'export const token = readToken();',
  });
  await symlink(join(dir, 'outside.txt'), join(dir, 'app/link.txt'));
  const { project, snapshot } = await takeProject(join(dir, 'app'), 'anything');
  const text = formatSnapshot(snapshot);

  expect(text + JSON.stringify(project)).not.toContain('SECRET');
  expect(fileListOf(text)).toEqual({
    files: ['.gitignore', 'config.py', 'keep.log', 'logo.png', 'src/secrets.ts'],
    complete: true,
  });
  expect(snapshot.excerpts.map(({ path }) => path)).toEqual(['.gitignore', 'keep.log', 'src/secrets.ts']);
  expect(project.leftOut.map(({ path }) => path)).toEqual([
    '.env.local',
    'build/',
    'debug.log',
    'link.txt',
    'config.py',
  ]);
});

it('stays within its bounds, and shows first what the request names', async () => {
  const many = Array.from({ length: 320 }, (_, n) => [`z/${'n'.repeat(200)}${n}.ts`, 'x'.repeat(9000)]);
  const { project, snapshot } = await takeProject(
    await folder({ ...Object.fromEntries(many), 'a.ts': '', 'b/invoice.ts': 'é'.repeat(10) }),
    'Export invoices',
  );
  expect([snapshot.complete, snapshot.excerpts[0]!.path]).toEqual([false, 'b/invoice.ts']);
  expect([project.complete, project.files.length]).toEqual([true, 322]);
  expect(formatSnapshot(snapshot).length).toBeLessThan(125_000);
});

it.each([
  ['url: postgres://app:letmein@db/app', true],
  ['PASSWORD=c0rrect-horse', true],
  [`const key = 'ghp_${'a'.repeat(36)}';`, true],
  ['url: postgres://app:${PASSWORD}@db/app', false],
  ['password: process.env.PASSWORD,', false],
  ['token: string;', false],
])('takes %j for a secret: %s', (text, secret) => expect(holdsSecret(text)).toBe(secret));

it('gives the newest plan the documented name, and keeps the earlier ones', async () => {
  const dir = await folder({});
  for (const text of ['one', 'two', 'two', 'three'])
    await saveUnderName(dir, '../plan.md', Buffer.from(text));
  const names = (await readdir(dir)).sort();
  expect(names).toEqual(['plan.md', 'plan.old-1.md', 'plan.old-2.md']);
  expect(await Promise.all(names.map((name) => readFile(join(dir, name), 'utf8')))).toEqual([
    'three',
    'one',
    'two',
  ]);
});
