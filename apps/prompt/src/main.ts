import { runService } from '#engine/runtime';
import { prompt } from './index.js';

await runService(prompt);
