import { runService } from '#runtime';
import { gateway } from './index.js';

await runService(gateway);
