import { runService } from '#engine/runtime';
import { assembly } from './index.js';

await runService(assembly);
