import { randomUUID } from 'node:crypto';
import { call } from '../workload.js';

/** With `key`, requests are sent as a shop sends them through the client library. */
export function open({ url, key }) {
  const post = (path, body) =>
    call(
      `${url}${path}?wait=60`,
      body,
      key && { authorization: `Bearer ${key}`, 'idempotency-key': randomUUID() },
    );
  return {
    async runToPause({ id, brief }) {
      const job = await post('/chat/generate', { pipeline: 'bench', message: `${id} ${brief}` });
      if (job.status !== 'AWAITING_CONFIRMATION')
        throw new Error(`The job is ${job.status}, and has not paused.`);
      return async () => {
        const ended = await post(`/chat/confirm/${job.conversation_id}`, { job_id: job.job_id });
        return ended.status === 'COMPLETED' && ended.progress.completed;
      };
    },
  };
}
