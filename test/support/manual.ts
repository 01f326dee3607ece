import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { mkdir, rm, symlink, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { CLI, ROOT, type Cairn } from './cairn.js';
import { SHORT_LIVED } from './stack.js';

/** The first block of code on a page that holds `sought`. */
export function exampleIn(page: string, sought: string) {
  const blocks = [...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```\w+\n(.*?)^```/gms)];
  const found = blocks.find(([, code]) => code!.includes(sought));
  if (!found) throw new Error(`No example in ${page} holds "${sought}".`);
  return found[1]!;
}

/** Examples name the default port, which a test may not take. */
const aimedAt = (cairn: Cairn, example: string) => example.replaceAll(':4680', `:${cairn.env.CAIRN_PORT!}`);

const run = (cairn: Cairn, program: string, args: string[], env: object) =>
  promisify(execFile)(program, args, { cwd: cairn.home, env: { ...SHORT_LIVED, ...cairn.env, ...env } });

/** Runs shell lines with `cairn` on the path, and fails at the first that fails. */
export async function runShell(cairn: Cairn, example: string) {
  const bin = join(cairn.home, 'bin');
  await mkdir(bin, { recursive: true });
  await writeFile(join(bin, 'cairn'), `#!/bin/sh\nexec node '${CLI}' "$@"\n`, { mode: 0o755 });
  const PATH = [bin, dirname(process.execPath), cairn.env.PATH].join(delimiter);
  return (await run(cairn, 'sh', ['-ec', aimedAt(cairn, example)], { PATH })).stdout;
}

/** Runs a module in a project that has Cairn and the OpenAI client installed. */
export async function runModule(cairn: Cairn, example: string) {
  const modules = join(cairn.home, 'node_modules');
  await rm(modules, { recursive: true, force: true });
  await mkdir(modules);
  await symlink(ROOT, join(modules, 'cairn'));
  await symlink(join(ROOT, 'node_modules/openai'), join(modules, 'openai'));
  await writeFile(join(cairn.home, 'example.mjs'), aimedAt(cairn, example));
  return (await run(cairn, process.execPath, ['example.mjs'], { CAIRN_URL: cairn.url })).stdout;
}
