import { describe, expect, it } from 'vitest';
import { hasEnded, type JobView } from '#engine/contracts';
import { eventually, SERVICES, useCairn, type Cairn } from '../support/cairn.js';
import { HAT } from '../support/image.js';

const STEPS = [
  'context_check',
  'safety_check',
  'generation_plan',
  'prompt_build',
  'pre_evaluation',
  'execute_generation',
  'post_evaluation',
];

/** The step during which each service is killed: one that needs it. */
const KILLED_IN: Record<string, string> = {
  gateway: 'generation_plan',
  planner: 'execute_generation',
  genplan: 'generation_plan',
  prompt: 'prompt_build',
  evaluator: 'post_evaluation',
  safety: 'safety_check',
  assembly: 'execute_generation',
};

const request = { message: 'a retro fox hat that says "Stay Wild"', options: { auto_confirm: true } };

async function expectFinishedOnce(cairn: Cairn, started: JobView, logFrom: number) {
  const job = await cairn.client.settle(started, { until: ({ status }) => hasEnded(status) });
  expect(job.status).toBe('COMPLETED');
  const checkpoints = await cairn.checkpoints(job.job_id);
  const completed = checkpoints.filter(({ event }) => event === 'planner_v2.todo.completed');
  expect(completed.map(({ data }) => data.checkpoint_id)).toEqual(STEPS);

  // The workers' own logs show what really ran: a step may run again only before its result is stored.
  const lines = cairn.output
    .slice(logFrom)
    .split('\n')
    .filter((line) => line.includes('"step.started"') && line.includes(job.job_id));
  const runs = lines.map((line) => JSON.parse(line)).filter(({ action }) => action !== 'safety.check');
  for (const { at, data } of completed) {
    const times = runs.filter(({ step }) => step === data.checkpoint_id).map(({ time }) => time);
    expect(times.length).toBeGreaterThan(0);
    expect(times.filter((time) => time > at)).toEqual([]);
  }
}

describe('seven processes', () => {
  const cairn = useCairn({ layout: 'distributed', env: { CAIRN_LOG_LEVEL: 'debug' } });

  it.each(SERVICES)('finish a job after SIGKILL of %s', async (service) => {
    const logFrom = cairn.output.length;
    // Freezing the step's worker holds the job there, so the kill certainly lands in mid-job.
    const worker = ['gateway', 'planner'].includes(service)
      ? { gateway: 'genplan', planner: 'assembly' }[service]
      : service;
    const isNeededEarlier = service === 'prompt' || service === 'evaluator';
    await cairn.kill(
      isNeededEarlier ? { prompt: 'genplan', evaluator: 'assembly' }[service] : worker,
      'SIGSTOP',
    );
    const job = await cairn.client.generate(request);
    const reaches = (step: string | undefined) =>
      eventually(async () =>
        (await cairn.client.job(job.job_id)).todos.some(
          ({ id, status }) => id === step && status === 'in_progress',
        ),
      );
    if (isNeededEarlier) {
      await reaches(STEPS[STEPS.indexOf(KILLED_IN[service]!) - 1]);
      await cairn.kill(service, 'SIGSTOP');
      for (const other of SERVICES) if (other !== service) await cairn.kill(other, 'SIGCONT');
    }
    await reaches(KILLED_IN[service]);

    await cairn.kill(service);
    await cairn.kill(undefined, 'SIGCONT');
    await cairn.start();
    await expectFinishedOnce(cairn, job, logFrom);
  });

  it('finish every accepted job after NATS is wiped', async () => {
    const logFrom = cairn.output.length;
    await cairn.kill('genplan');
    const jobs = await Promise.all([1, 2, 3].map(() => cairn.client.generate(request)));
    // A step that is running when NATS goes may be picked up again just before its result is stored.
    for (const { job_id } of jobs)
      await eventually(async () => (await cairn.client.job(job_id)).progress.completed === 2);
    await cairn.nats!.restart({ wipe: true });
    await cairn.start();
    for (const job of jobs) await expectFinishedOnce(cairn, job, logFrom);
  });
});

describe('the embedded process', () => {
  const cairn = useCairn({ layout: 'embedded', env: { CAIRN_LOG_LEVEL: 'debug' } });

  it.each([1, 5])('finishes its jobs after SIGKILL with %i steps done', async (done) => {
    const logFrom = cairn.output.length;
    const jobs = await Promise.all(
      [request, { ...request, message: HAT }].map((it) => cairn.client.generate(it)),
    );
    for await (const frame of cairn.client.stream(jobs[0]!.conversation_id)) {
      if (frame.type === 'progress' && frame.progress.completed >= done) break;
    }
    await cairn.kill();
    expect(cairn.output.slice(logFrom)).not.toMatch(new RegExp(`${jobs[0]!.job_id}.*"COMPLETED"`));
    await cairn.start();
    for (const job of jobs) await expectFinishedOnce(cairn, job, logFrom);
  });
});
