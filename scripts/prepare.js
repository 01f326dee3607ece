// npm runs this before it packs, and in its own clone when it installs from a git URL, which has no build.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildWhenChanged, root, setUp } from './set-up.js';

// npm hands --global down to its clone, links the clone into place, and then deletes it: the command is left broken.
if (process.env.npm_config_global === 'true' && process.env._PACOTE_NO_PREPARE_) {
  console.error(
    'npm cannot install Cairn globally straight from git. Run: npm install -g "./$(npm pack GIT_URL | tail -1)"',
  );
  process.exit(1);
}

if (existsSync(join(root, 'node_modules/typescript'))) buildWhenChanged();
// `npm ci --omit=dev` beside a finished build wants no compiler.
else if (!existsSync(join(root, 'dist'))) setUp();
