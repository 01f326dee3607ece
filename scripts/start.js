// `npm start` serves, and `npm start -- ARGS` runs `cairn ARGS`.
import { setUp } from './set-up.js';

setUp();
// npm runs scripts in the checkout, but paths on the command line are meant from where the person stands.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
const [first] = process.argv.slice(2);
if (first === undefined || /^--(only|cluster|worker|port|host)\b/.test(first))
  process.argv.splice(2, 0, 'serve');
await import('../dist/apps/cli/src/main.js');
