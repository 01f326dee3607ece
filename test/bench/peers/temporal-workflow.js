// Temporal runs this file in a sandbox of its own, where Node's modules cannot be imported.
import { condition, defineSignal, defineUpdate, proxyActivities, setHandler } from '@temporalio/workflow';

const { work } = proxyActivities({ startToCloseTimeout: '30s' });

export async function job(_input, steps) {
  const outputs = [];
  let confirmed = false;
  setHandler(defineUpdate('pause'), () => condition(() => outputs.length === steps.length));
  setHandler(defineSignal('confirm'), () => void (confirmed = true));
  for (const step of steps) outputs.push(await work(step));
  await condition(() => confirmed);
  return outputs.length;
}
