// Runs one of the TypeScript programs under test/ against the built product: `run-built.js FILE [ARGS]`.
// `#engine/contracts` and the like resolve to dist/, as they do for users.
import { register } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

register('./typescript-hooks.js', import.meta.url);
const [file] = process.argv.splice(2, 1);
await import(pathToFileURL(resolve(file)).href);
