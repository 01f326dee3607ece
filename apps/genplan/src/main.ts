import { runService } from '#runtime';
import { genplan } from './index.js';

await runService(genplan);
