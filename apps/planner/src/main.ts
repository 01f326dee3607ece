import { runService } from '#engine/runtime';
import { planner } from './index.js';

await runService(planner);
