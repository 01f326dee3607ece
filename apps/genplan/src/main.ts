import { runService } from '#engine/runtime';
import { genplan } from './index.js';

await runService(genplan);
