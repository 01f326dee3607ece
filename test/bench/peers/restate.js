import { once } from 'node:events';
import { createServer } from 'node:http2';
import { createEndpointHandler, workflow } from '@restatedev/restate-sdk';
import { call, STEPS, work } from '../workload.js';

const job = workflow({
  name: 'job',
  handlers: {
    async run(context) {
      const outputs = [];
      for (const step of STEPS) outputs.push(await context.run(step, () => work(step)));
      await context.promise('pause').resolve(true);
      return (await context.promise('confirmation')) ? outputs.length : 0;
    },
    pause: async (context) => await context.promise('pause'),
    confirm: async (context) => await context.promise('confirmation').resolve(true),
  },
});

export async function open({ admin, ingress }) {
  const server = createServer(createEndpointHandler({ services: [job] })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await call(`${admin}/deployments`, { uri: `http://127.0.0.1:${server.address().port}` });
  return {
    async runToPause(input) {
      const base = `${ingress}/job/${input.id}`;
      await Promise.all([call(`${base}/run/send`, input), call(`${base}/pause`, {})]);
      const result = `${ingress}/restate/workflow/job/${input.id}/attach`;
      return async () => (await Promise.all([call(result), call(`${base}/confirm`, {})]))[0];
    },
  };
}
