import { runService } from '#runtime';
import { evaluator } from './index.js';

await runService(evaluator);
