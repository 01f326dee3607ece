// An ordinary worker, written as a user's would be.
import { defineAction, done, runService, workerService, z } from 'cairn/worker';
import { work } from '../workload.js';

const bytes = Number(process.env.BENCH_OUTPUT_BYTES ?? 990);
const step = defineAction('step', z.object({ step: z.string() }), (input) => done(work(input.step, bytes)));
const worker = workerService('bench', () => ({ actions: [step] }));

export default worker;
if (process.argv[1] === import.meta.filename) await runService(worker);
