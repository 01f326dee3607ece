// npm runs this before it packs, and in its own clone when it installs from a git URL, which has no build.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildWhenChanged, root, setUp } from './set-up.js';

if (existsSync(join(root, 'node_modules/typescript'))) buildWhenChanged();
// `npm ci --omit=dev` beside a finished build wants no compiler.
else if (!existsSync(join(root, 'dist'))) setUp();
