import { call } from '../workload.js';

export const open = ({ url }) => ({
  async runToPause({ id, brief }) {
    const job = await call(`${url}/chat/generate?wait=60`, { pipeline: 'bench', message: `${id} ${brief}` });
    if (job.status !== 'AWAITING_CONFIRMATION')
      throw new Error(`The job is ${job.status}, and has not paused.`);
    return async () => {
      const ended = await call(`${url}/chat/confirm/${job.conversation_id}?wait=60`, { job_id: job.job_id });
      return ended.status === 'COMPLETED' && ended.progress.completed;
    };
  },
});
