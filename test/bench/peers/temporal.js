import { fileURLToPath } from 'node:url';
import { Client, Connection, WithStartWorkflowOperation } from '@temporalio/client';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import { STEPS, work } from '../workload.js';

export async function open({ address }) {
  Runtime.install({ logger: new DefaultLogger('ERROR') });
  const worker = await Worker.create({
    connection: await NativeConnection.connect({ address }),
    taskQueue: 'bench',
    workflowsPath: fileURLToPath(new URL('temporal-workflow.js', import.meta.url)),
    activities: { work: async (step) => work(step) },
  });
  void worker.run();
  const { workflow } = new Client({ connection: await Connection.connect({ address }) });
  return {
    async runToPause(input) {
      const start = new WithStartWorkflowOperation('job', {
        args: [input, STEPS],
        taskQueue: 'bench',
        workflowId: input.id,
        workflowIdConflictPolicy: 'FAIL',
      });
      await workflow.executeUpdateWithStart('pause', { startWorkflowOperation: start });
      const handle = await start.workflowHandle();
      return () => handle.signal('confirm').then(() => handle.result());
    },
  };
}
