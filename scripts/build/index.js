// `npm run build`: the type declarations, the JavaScript and the console.
import { run, tsc } from '../set-up.js';
import { bundle } from './bundle.js';

tsc('-p', 'tsconfig.build.json');
await bundle();
run(process.execPath, ['node_modules/vite/bin/vite.js', 'build', 'apps/console']);
