import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { unpack, type Program, type Software } from '../../tools/local-servers/src/obtain.js';
import { findProgram, pathDirs } from '../../tools/local-servers/src/programs.js';

const DEBIAN_CHROMIUM: Software = {
  // Unpacking tries the program out, and the browser itself starts only with the settings below.
  program: 'chrome_crashpad_handler',
  companions: ['chromium'],
  packageName: 'chromium',
  dirsUnder: (root) => [join(root, 'usr/lib/chromium')],
};

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

async function unpackChromium(cacheDir: string): Promise<Program> {
  const { path, env } = await unpack(DEBIAN_CHROMIUM, cacheDir);
  const libraries = (env.LD_LIBRARY_PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .flatMap((dir) => [dir, join(dir, 'pulseaudio')]);
  // A machine without a browser may have no fonts either.
  const root = join(cacheDir, 'chromium');
  const fonts = join(root, 'fonts.conf');
  await writeFile(
    fonts,
    '<fontconfig><dir prefix="relative">usr/share/fonts</dir><dir>/usr/share/fonts</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>',
  );
  return {
    path: join(dirname(path), 'chromium'),
    env: { ...env, LD_LIBRARY_PATH: libraries.join(delimiter), FONTCONFIG_FILE: fonts },
  };
}

/** The browser in CHROMIUM_PATH or on this machine, or else Debian's, unpacked without root. */
async function findChromium(): Promise<Program> {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH is ${named}, but there is no such file.`);
  const path = [
    named,
    // The shell draws no window around the page, and needs half the processor time.
    ...['chromium-headless-shell', 'chromium', 'google-chrome', 'chromium-browser'].map((name) =>
      findProgram(name, pathDirs()),
    ),
    MAC_CHROME,
  ].find((candidate) => candidate && existsSync(candidate));
  if (path) return { path, env: { PATH: process.env.PATH } };
  return unpackChromium(join(import.meta.dirname, '../../.cache/servers')).catch((cause: unknown) => {
    throw new Error('The console is tested in Chromium. Install it or Chrome, or set CHROMIUM_PATH.', {
      cause,
    });
  });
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
