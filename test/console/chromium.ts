import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { obtain, type Program, type Software } from '../../libs/local-servers/src/obtain.js';
import { findProgram, pathDirs } from '../../libs/local-servers/src/programs.js';

export const DEBIAN_CHROMIUM: Software = {
  program: 'chromium',
  companions: [],
  packageName: 'chromium',
  dirsUnder: (root) => [join(root, 'usr/lib/chromium')],
};

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The browser in CHROMIUM_PATH or on this machine, or else Debian's, unpacked without root. */
async function findChromium(): Promise<Program> {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH is ${named}, but there is no such file.`);
  const path = [
    named,
    ...['chromium', 'google-chrome', 'chromium-browser'].map((name) => findProgram(name, pathDirs())),
    MAC_CHROME,
  ].find((candidate) => candidate && existsSync(candidate));
  if (path) return { path, env: { PATH: process.env.PATH } };
  return obtain(DEBIAN_CHROMIUM, join(import.meta.dirname, '../../.cache/servers')).catch(
    (cause: unknown) => {
      throw new Error('The console is tested in Chromium. Install it or Chrome, or set CHROMIUM_PATH.', {
        cause,
      });
    },
  );
}

export async function launchChromium(program?: Program) {
  const { path, env } = program ?? (await findChromium());
  return chromium.launch({
    executablePath: path,
    env: { ...env, HOME: process.env.HOME },
    // Left alone, Chromium calls its makers' servers.
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--disable-gpu',
    ],
  });
}
