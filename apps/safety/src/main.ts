import { runService } from '#engine/runtime';
import { safety } from './index.js';

await runService(safety);
