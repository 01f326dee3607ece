import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, type TestContext } from 'vitest';
import { Cairn } from '../support/cairn.js';
import { HAT } from '../support/image.js';
import { useServers } from './servers.js';
import { CHECKOUT, run } from './tools.js';

const { folder } = useServers();

/** The machine's npm settings, without those that the enclosing `npm run` added. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_.*prefix|INIT_CWD|NODE_ENV|VITEST)/.test(name),
  ),
);
// An npm that ignores `allowScripts` compiles an optional add-on. This keeps it from downloading headers.
env.npm_config_nodedir = join(process.execPath, '../..');
const npm = (cwd: string, ...args: string[]) =>
  run('npm', [...args, '--prefer-offline', '--no-audit', '--no-fund'], { cwd, env });

/** Runs the installed command with a clean environment, as a new user would. */
async function expectToWork(bin: string, layout: 'embedded' | 'postgres', { onTestFinished }: TestContext) {
  const cairn = await new Cairn().prepare({ layout, firstUse: true });
  onTestFinished(() => cairn.stop());
  await run(bin, ['generate', HAT, '--yes', '--output-dir', 'made'], { cwd: cairn.home, env: cairn.env });
  const files = readdirSync(join(cairn.home, 'made'), { recursive: true, encoding: 'utf8' });
  const print = files.find((name) => /print.*\.png$/.test(name));
  expect(readFileSync(join(cairn.home, 'made', print!)).toString('latin1', 1, 4)).toBe('PNG');

  await cairn.launch('all', [bin, 'serve']);
  const script = /src="\.?(\/[^"]+\.js)"/.exec((await cairn.http('GET', '/')).body)?.[1];
  expect((await cairn.http('GET', script!)).headers.get('content-type')).toContain('javascript');
}

it.concurrent('works when installed globally from npm pack', async (test) => {
  const prefix = folder();
  await npm(CHECKOUT, 'pack', '--pack-destination', prefix);
  await npm(prefix, 'install', '--global', '--prefix', prefix, `./${readdirSync(prefix)[0]!}`);
  await expectToWork(join(prefix, 'bin/cairn'), 'embedded', test);
});

it.concurrent('works when installed into a project from a git URL', async (test) => {
  // A repository of its own holds the files as they are now, committed or not.
  const [repository, project] = [folder(), folder()];
  const git = (...args: string[]) => run('git', ['--git-dir', repository, '--work-tree', CHECKOUT, ...args]);
  await run('git', ['init', '--bare', repository]);
  // npm clones it twice, and git would each time spend longer on squeezing the fonts and weights than on copying them.
  await git('config', 'core.compression', '0');
  await git('config', 'pack.window', '0');
  await git('add', '--all');
  await git(
    '-c',
    'user.name=check',
    '-c',
    'user.email=check@localhost',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Check',
  );
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await npm(project, 'install', `git+file://${repository}`);
  await expectToWork(join(project, 'node_modules/.bin/cairn'), 'postgres', test);
});
