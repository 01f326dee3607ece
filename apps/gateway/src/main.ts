import { runService } from '#engine/runtime';
import { gateway } from './index.js';

await runService(gateway);
