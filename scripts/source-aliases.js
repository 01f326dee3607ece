import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const { paths } = JSON.parse(readFileSync(new URL('tsconfig.base.json', root), 'utf8')).compilerOptions;

/** The source file behind each `#…` name. */
export const sourcePaths = Object.fromEntries(Object.entries(paths).map(([name, [path]]) => [name, path]));

/** The compiler's `#…` names in Vite's form, so that tests and the console import the source. */
export const sourceAliases = Object.entries(sourcePaths).map(([name, path]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(path, root)),
}));
