import { runService } from '#runtime';
import { assembly } from './index.js';

await runService(assembly);
