import { DBOS } from '@dbos-inc/dbos-sdk';
import { STEPS, work } from '../workload.js';

export async function open({ databaseUrl }) {
  async function job() {
    const outputs = [];
    for (const step of STEPS) outputs.push(await DBOS.runStep(async () => work(step), { name: step }));
    await DBOS.setEvent('pause', true);
    return (await DBOS.recv('confirmation', 3600)) ? outputs.length : 0;
  }
  const workflow = DBOS.registerWorkflow(job, { name: 'job' });
  DBOS.setConfig({
    name: 'bench',
    systemDatabaseUrl: databaseUrl,
    enableOTLP: false,
    runAdminServer: false,
    logLevel: 'warn',
  });
  await DBOS.launch();
  return {
    async runToPause(input) {
      // The starter's own handle, which is told of the result and does not poll for it.
      const handle = await DBOS.startWorkflow(workflow, { workflowID: input.id })(input);
      await DBOS.getEvent(input.id, 'pause');
      return () => DBOS.send(input.id, true, 'confirmation').then(() => handle.getResult());
    },
  };
}
