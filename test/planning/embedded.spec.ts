import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { CLI, eventually, prepareCairn } from '../support/cairn.js';
import { writeFiles } from './support.js';

/** Stands in for `claude`. It notes each run, and waits for as long as the file `hold` is there. */
const standIn = (home: string) => `#!${process.execPath}
const fs = require('node:fs');
const prompt = fs.readFileSync(0, 'utf8');
fs.appendFileSync(${JSON.stringify(join(home, 'runs'))}, process.pid + '\\n');
const answer = () => fs.existsSync(${JSON.stringify(join(home, 'hold'))})
  ? setTimeout(answer, 20)
  : console.log(JSON.stringify({ result: 'Read ' + prompt.length, is_error: false, total_cost_usd: 0.01 }));
answer();`;

it('plans with a program and no server, beside a second command, and resumes after Ctrl-C', async () => {
  const cairn = await prepareCairn({
    layout: 'embedded',
    env: { CAIRN_LLM: 'claude/sonnet', CAIRN_CLAUDE_COMMAND: 'claude' },
  });
  const { home, env } = cairn;
  await writeFiles(home, { 'bin/claude': standIn(home), hold: '', 'request.md': 'Add CSV export' });
  await chmod(join(home, 'bin/claude'), 0o755);
  env.PATH = join(home, 'bin');

  const first = spawn(process.execPath, [CLI, 'plan', 'consensus', '--file', 'request.md', '-o', 'out'], {
    env,
    cwd: home,
  });
  onTestFinished(() => void first.kill('SIGKILL'));
  const ended = once(first, 'exit');
  let told = '';
  first.stderr.on('data', (text) => (told += String(text)));
  await eventually(() => existsSync(join(home, 'runs')));

  const second = await cairn.cli(['plan', 'research', 'Research electric cars', '--preview']);
  expect(JSON.parse(second.stdout).gate.mode).toBe('plan');

  first.kill('SIGINT');
  const id = await eventually(() => /cairn resume (\S+)/.exec(told)?.[1]);
  await rm(join(home, 'hold'));
  expect((await ended)[0]).toBe(130);

  // The stage in hand has finished and the next has not begun: the process ended between the two.
  const resumed = await cairn.cli(['resume', id, '--json']);
  expect(JSON.parse(resumed.stdout)).toMatchObject({ status: 'COMPLETED', cost_usd: 0.05 });
  expect(await readdir(join(home, 'out'))).toHaveLength(10);
  expect((await readFile(join(home, 'runs'), 'utf8')).trim().split('\n')).toHaveLength(5);
});
