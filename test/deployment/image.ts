import { cp, mkdir, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import ignore from 'ignore';
import { CHECKOUT, run } from './tools.js';

export interface Image {
  /** Stands for the image's `/app`. */
  dir: string;
  entrypoint: string[];
  env: Record<string, string>;
  user: string;
}

/**
 * Lays out the image's files as the Dockerfile says, with no engine. The checkout's own build stands for
 * the `build` stage, and the last stage's RUN, which changes system folders, is left out.
 */
export async function assembleImage(workDir: string): Promise<Image> {
  const dockerfile = await readFile(join(CHECKOUT, 'deploy/Dockerfile'), 'utf8');
  const leftOut = ignore().add(await readFile(join(CHECKOUT, '.dockerignore'), 'utf8'));
  const image: Image = { dir: join(workDir, 'final'), entrypoint: [], env: {}, user: 'root' };
  // The checkout's own install has left every package in npm's cache.
  const env = { ...process.env, npm_config_prefer_offline: 'true' };
  let stage = '';
  for (const line of dockerfile.replaceAll('\\\n', '').split('\n')) {
    const [instruction, ...words] = line.split(/ +/);
    const dir = join(workDir, stage);
    if (instruction === 'FROM') await mkdir(join(workDir, (stage = words[2] ?? 'final')));
    if (stage === 'build') continue;
    if (instruction === 'RUN' && stage !== 'final')
      await run('sh', ['-c', words.join(' ')], { cwd: dir, env });
    if (instruction === 'ENV') Object.assign(image.env, Object.fromEntries(words.map((it) => it.split('='))));
    if (instruction === 'USER') image.user = words.join(' ');
    if (instruction === 'ENTRYPOINT') image.entrypoint = JSON.parse(words.join(' '));
    if (instruction !== 'COPY') continue;

    const from = words[0]!.startsWith('--from=') ? words.shift()!.slice('--from='.length) : undefined;
    const target = words.pop()!;
    for (const source of words.map((path) => path.replace(/^\/app\//, ''))) {
      if (!from && leftOut.ignores(source)) throw new Error(`.dockerignore leaves out ${source}.`);
      const to = join(dir, target, target.endsWith('/') ? source : '');
      if (from && from !== 'build') await rename(join(workDir, from, source), to);
      else await cp(join(CHECKOUT, source), to, { recursive: true });
    }
  }
  return image;
}
