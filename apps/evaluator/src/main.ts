import { runService } from '#engine/runtime';
import { evaluator } from './index.js';

await runService(evaluator);
