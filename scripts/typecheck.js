import { tsc } from './set-up.js';

tsc('-p', 'tsconfig.build.json', '--noEmit', '--incremental', 'false');
tsc('-p', 'apps/console');
