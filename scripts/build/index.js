// `npm run build`: the type declarations, the JavaScript, the parsed configuration and the console.
import { run, tsc } from '../set-up.js';
import { bundle } from './bundle.js';
import { writeParsedConfig } from './parsed-config.js';

tsc('-p', 'tsconfig.build.json');
await bundle();
writeParsedConfig();
run(process.execPath, ['node_modules/vite/bin/vite.js', 'build', 'apps/console']);
