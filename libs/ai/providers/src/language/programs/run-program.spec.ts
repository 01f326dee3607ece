import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect, it } from 'vitest';

it('ends the program when the process that ran it gets SIGKILL', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  // The stand-in holds a connection for as long as it lives, and leaves by itself only well after the test's limit.
  const standIn = `require('node:net').connect(${(server.address() as AddressInfo).port}, '127.0.0.1');
    setTimeout(process.exit, 60_000)`;
  const run = { command: process.execPath, args: ['-e', standIn], input: '', cwd: '.', env: {} };
  const host = spawn(process.execPath, [
    '--import=tsx',
    '--input-type=module',
    '-e',
    `import { runProgram } from ${JSON.stringify(new URL('run-program.ts', import.meta.url))};
    runProgram({ ...${JSON.stringify(run)}, signal: new AbortController().signal });`,
  ]);
  const [connection] = await once(server, 'connection');
  const closed = new Promise((resolve) => connection.on('error', resolve).on('close', resolve).resume());
  host.kill('SIGKILL');
  await closed;
  expect(connection.destroyed).toBe(true);
  server.close();
}, 30_000);
