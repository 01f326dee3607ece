import { runService } from '#runtime';
import { prompt } from './index.js';

await runService(prompt);
