import { runService } from '#runtime';
import { planner } from './index.js';

await runService(planner);
