import { expect, it } from 'vitest';
import { Bus, openWire } from '#engine/bus';
import { subjects } from '#engine/contracts';
import { reportToPlanner } from './planner-link.js';

it('reports to the planner that sent the order, and to any other once that one is gone', async () => {
  const bus = new Bus(await openWire(undefined, () => undefined), () => undefined);
  const heard: string[] = [];
  const listenAs = (name: string) => () => Promise.resolve((heard.push(name), { kind: 'proceed' } as const));
  const own = bus.serve(subjects.reportTo('first'), listenAs('first'));
  bus.serve(subjects.report, listenAs('any'));
  const report = (planner?: string) =>
    reportToPlanner(
      { bus, redact: undefined },
      { type: 'pick_up', conversation_id: 'c', job_id: 'j', step: 's', attempt: 1, token: 't', planner },
    );

  await report('first');
  await report();
  await own.drain();
  await report('first');
  expect(heard).toEqual(['first', 'any', 'any']);
});
