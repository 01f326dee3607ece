import { runService } from '#runtime';
import { safety } from './index.js';

await runService(safety);
