// Runs one of the TypeScript programs under test/ against the built product: `run-built.js FILE [ARGS]`.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { register } from 'tsx/esm/api';

// Without the tsconfig and its paths, `#contracts` and the like resolve to dist/, as they do for users.
register({ tsconfig: false });
const [file] = process.argv.splice(2, 1);
await import(pathToFileURL(resolve(file)).href);
