// `npm run check:deploy` runs every deployment check, and `npm run check:deploy -- NAME` some of them.
import { run, setUp } from './set-up.js';

setUp();
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'test/deployment/vitest.config.ts'];
run(process.execPath, [...vitest, ...process.argv.slice(2)]);
