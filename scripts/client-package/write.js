import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { licencesOf } from '../build/licences.js';
import { root } from '../set-up.js';
import { writeDeclarations } from './declarations.js';

/** Makes the package `cairn-client` in a folder. Its types come from the build's declarations. */
export async function writeClientPackage(folder) {
  const { output } = await build({
    cwd: root,
    input: join(root, 'libs/client/src/index.ts'),
    platform: 'browser',
    tsconfig: join(root, 'tsconfig.build.json'),
    output: { file: join(folder, 'index.js'), comments: { jsdoc: false } },
  });
  writeDeclarations(join(folder, 'types'));

  const { version, license, engines } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const types = './types/client/src/index.d.ts';
  const manifest = {
    name: 'cairn-client',
    version,
    description: "The client of Cairn's API, for browsers and Node.",
    license,
    type: 'module',
    engines,
    sideEffects: false,
    types,
    exports: { '.': { types, default: './index.js' }, './package.json': './package.json' },
  };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  writeFileSync(join(folder, 'LICENSES.md'), licencesOf(output[0].moduleIds));
  copyFileSync(join(root, 'LICENSE'), join(folder, 'LICENSE'));
  copyFileSync(join(root, 'libs/client/README.md'), join(folder, 'README.md'));
}
