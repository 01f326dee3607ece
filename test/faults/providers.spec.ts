import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { phonePhoto } from '#ai/imaging/testing';
import { FAKE_KEY, type FakeImageProvider } from '#ai/providers/testing';
import { CairnClient } from '#client';
import { LEASE_MS, type JobView } from '#engine/contracts';
import { openLog, readSettings } from '#engine/runtime';
import { eventually, ROOT, useCairn, WAIT, type Cairn, type Layout } from '../support/cairn.js';
import { useImageProvider, warningsOf } from '../support/image.js';

const SMALL = { message: 'a flat whale, 256x256', mode: 'auto', context: { complexity: 'simple' } } as const;
const refresh = (cairn: Cairn, jobs: JobView[]) =>
  Promise.all(jobs.map(({ job_id }) => cairn.client.job(job_id)));

/** Waits until the provider has the job's call, and the log has the provider's id where there is one. */
async function insideCalls(cairn: Cairn, provider: FakeImageProvider, count: number, request: object = {}) {
  provider.hold();
  const charges = provider.charges;
  const jobs = await Promise.all(
    Array.from({ length: count }, () => cairn.client.generate({ ...SMALL, ...request })),
  );
  await provider.waitForCharges(charges + count, 100_000);
  if (provider.name === 'replicate')
    await eventually(async () =>
      (await refresh(cairn, jobs)).every(({ calls }) => calls[0]?.provider_job_id),
    );
  return jobs;
}

const JOBS_EACH = 5;
const RISKY =
  'pipelines: { risky: { methods: { only: { steps: [{ id: a, action: risky.run, input: { message: input.message } }] } } } }';

/** One deployment for all of a layout's faults, since starting it takes longer than most of them. */
function useDeployment(layout: Layout) {
  // One adapter for each scenario, so that a single kill finds all four at work.
  const providers = {
    art: useImageProvider('replicate'),
    photo: useImageProvider('runware'),
    art_with_reference: useImageProvider('openai'),
    photo_with_reference: useImageProvider('comfyui'),
  };
  const scenarios = Object.entries(providers);
  const cairn = useCairn(() => ({
    layout,
    apart: ['assembly', 'planner'],
    env: Object.assign({}, ...scenarios.map(([, { env }]) => env), { CAIRN_IMAGE_MODEL: '' }),
    config: {
      'pipelines/risky.yaml': RISKY,
      'models.yaml': JSON.stringify({
        // OpenAI's smallest picture has ten times the pixels that these jobs ask for.
        image_models: {
          [providers.art_with_reference.modelId]: {
            price_usd: 0.06,
            takes: ['reference'],
            sizes: [{ width: 256, height: 256 }],
          },
        },
        scenarios: Object.fromEntries(scenarios.map(([name, { modelId }]) => [name, [modelId]])),
      }),
    },
  }));

  it.each(layout === 'embedded' ? ['all'] : ['assembly', 'planner'])(
    'charges each of 20 jobs, inside calls at four providers, exactly once when %s gets SIGKILL',
    async (victim) => {
      const upload = await cairn.client.upload(new Blob([new Uint8Array(await phonePhoto(1))]));
      const batches = [];
      for (const [scenario, provider] of scenarios) {
        const context = {
          ...SMALL.context,
          style: scenario.startsWith('photo') ? 'photorealistic' : 'flat',
          reference_image: scenario.endsWith('reference') ? upload.id : null,
        };
        batches.push({
          provider,
          before: provider.charges,
          jobs: await insideCalls(cairn, provider, JOBS_EACH, { context }),
        });
      }
      await cairn.restart(victim);
      for (const { provider } of batches) provider.release();

      for (const { provider, before, jobs } of batches) {
        const settled = await Promise.all(jobs.map((job) => cairn.client.settle(job)));
        // OpenAI answers on the same connection, so a worker that dies takes the answer with it.
        const isLost = victim !== 'planner' && provider.name === 'openai';
        const expected = isLost ? ['AWAITING_REVIEW', 'unknown'] : ['AWAITING_CONFIRMATION', 'done'];
        expect(
          settled.map(({ status, calls }) => [status, ...calls.map(({ outcome }) => outcome)]),
          provider.name,
        ).toEqual(Array(JOBS_EACH).fill(expected));
        expect(provider.charges - before, provider.name).toBe(JOBS_EACH);
      }
    },
  );
  return { cairn, provider: providers.art };
}

describe('embedded', () => void useDeployment('embedded'));

describe('distributed', () => {
  const { cairn, provider } = useDeployment('distributed');

  describe('two assembly workers', () => {
    const launchSecond = () => cairn.launch('second', [join(ROOT, 'dist/apps/assembly/src/main.js')]);

    it('leave slow work with its live owner, and take it over from a dead one', async () => {
      const before = provider.charges;
      const [job] = await insideCalls(cairn, provider, 1);
      await launchSecond();
      await sleep(3 * LEASE_MS);
      expect(await cairn.checkpointNames(job!.job_id)).not.toContain('planner_v2.checkpoint.picked_up');

      await cairn.kill('assembly');
      await eventually(async () =>
        (await cairn.checkpointNames(job!.job_id)).includes('planner_v2.checkpoint.picked_up'),
      );
      provider.release();
      expect([(await cairn.client.settle(job!)).status, provider.charges - before]).toEqual([
        'AWAITING_CONFIRMATION',
        1,
      ]);
      await cairn.kill('second');
      await cairn.start();
    });

    it('cancel at the provider even when the worker died before the stop', async () => {
      const [job] = await insideCalls(cairn, provider, 1);
      await cairn.kill('assembly');
      await cairn.client.stop(job!);
      await cairn.start();
      await eventually(async () => (await cairn.client.job(job!.job_id)).calls[0]?.outcome === 'cancelled');
      expect(provider.cancels).toBe(1);
    });
  });

  it('fails a step that always kills its worker, while other jobs go on', async () => {
    const worker = join(cairn.home, 'worker.mjs');
    await writeFile(
      worker,
      `import { done, runService, workerService } from '${ROOT}/dist/libs/engine/runtime/src/index.js';
     const run = async ({ message }) => (message === 'poison' ? process.kill(process.pid, 'SIGKILL') : done({}));
     await runService(workerService('risky', () => ({ actions: [{ name: 'run', run }] })));`,
    );
    const jobs = await Promise.all(
      ['poison', 'fine', 'fine'].map((message) => cairn.client.generate({ pipeline: 'risky', message })),
    );
    let running: Promise<unknown> | undefined;
    await eventually(async () => {
      running ??= cairn
        .launch('risky', [worker])
        .then(
          (child) =>
            new Promise((ended) =>
              (child.exitCode ?? child.signalCode) === null ? child.once('exit', ended) : ended(null),
            ),
        )
        .catch(() => undefined)
        .finally(() => (running = undefined));
      return (await cairn.client.job(jobs[0]!.job_id)).status === 'FAILED';
    });
    const ends = await Promise.all(jobs.map((job) => cairn.client.settle(job)));
    expect(ends.map(({ status, error }) => error?.code ?? status)).toEqual([
      'step.crashed',
      'COMPLETED',
      'COMPLETED',
    ]);
  });
});

describe('a provider that cannot cancel', () => {
  const provider = useImageProvider('openai');
  const cairn = useCairn(() => ({
    env: { ...provider.env, CAIRN_DAILY_BUDGET_USD: '100' },
    config: { 'generation.yaml': 'refining_model: openai/gpt-image-2.6-flare' },
  }));

  it("records a late result's cost, which neither revives the job nor starts its second stage", async () => {
    const before = provider.orders.length;
    const [job] = await insideCalls(cairn, provider, 1, {
      message: 'a flat print-ready 4k poster of a whale',
      context: {},
    });
    expect((await cairn.client.job(job!.job_id)).todos[2]?.result.flow).not.toMatch(/^single/);
    await cairn.client.stop(job!);
    provider.release();
    const after = await eventually(async () => {
      const now = await cairn.client.job(job!.job_id);
      return now.calls[0]?.outcome !== 'open' && now;
    });
    expect(after).toMatchObject({ status: 'CANCELLED', result: null, calls: [{ outcome: 'cancelled' }] });
    expect([after.cost_usd > 0, provider.orders.length - before]).toEqual([true, 1]);
  });

  it('starts nothing after a stop during a retry delay', async () => {
    // Long enough for the stop to come first on a busy machine.
    provider.retryAfterSeconds = 6;
    provider.script('rate_limited');
    const before = provider.orders.length;
    const job = await cairn.client.generate(SMALL);
    await eventually(async () =>
      (await cairn.checkpointNames(job.job_id)).includes('planner_v2.checkpoint.retrying'),
    );
    await cairn.client.stop(job);
    await sleep(7000);
    expect(provider.orders.length - before).toBe(1);
  });

  it('waits as long as Retry-After says', async () => {
    provider.retryAfterSeconds = 2;
    provider.script('rate_limited');
    const [refused, granted] = (await cairn.client.generate(SMALL, WAIT)).calls;
    expect(Date.parse(granted!.started_at) - Date.parse(refused!.settled_at!)).toBeGreaterThanOrEqual(2000);
  });

  it.each([
    ['bad_request', 'FAILED'],
    ['quota', 'FAILED'],
    ['refusal', 'BLOCKED'],
  ] as const)('never retries %s', async (reply, status) => {
    provider.reply = reply;
    expect(await cairn.client.generate(SMALL, WAIT)).toMatchObject({
      status,
      calls: [{ outcome: 'failed' }],
      cost_usd: 0,
    });
  });

  it('holds a lost answer for review, where approving pays again and rejecting does not', async () => {
    for (const [decision, status, calls] of [
      ['approve', 'AWAITING_CONFIRMATION', 2],
      ['reject', 'FAILED', 1],
    ] as const) {
      provider.script('lost_answer');
      const held = await cairn.client.generate(SMALL, WAIT);
      expect(held).toMatchObject({
        status: 'AWAITING_REVIEW',
        review: { code: 'call_outcome_unknown' },
        cost_usd: 0.06,
      });
      const job = await cairn.client.review(held.job_id, decision, WAIT);
      expect([job.status, job.calls.length]).toEqual([status, calls]);
    }
  });

  it('lets no key into an event or a log line', async () => {
    provider.reply = 'bad_request';
    await cairn.client.generate(SMALL, WAIT);
    const log = await openLog(readSettings(cairn.env));
    const stored = await log.database.sql.query(
      'SELECT data FROM events UNION ALL SELECT body FROM definitions',
    );
    await log.close();
    expect(provider.requests.at(-1)?.headers.authorization).toContain(FAKE_KEY);
    expect(JSON.stringify(stored) + cairn.output).not.toContain(FAKE_KEY);
  });
});

describe('budgets, fallbacks and links', () => {
  const [first, second] = [useImageProvider('replicate'), useImageProvider('runware')];
  const cairn = useCairn(() => ({
    env: { ...first.env, ...second.env, CAIRN_IMAGE_MODEL: '', CAIRN_DAILY_BUDGET_USD: '0.15' },
    config: {
      'models.yaml': `scenarios: { art: [${first.modelId}, "${second.modelId}"], art_with_reference: [${first.modelId}] }`,
    },
  }));
  const as = (user: string) => new CairnClient({ url: cairn.url, user });

  it("holds one user's parallel jobs to the daily budget, and another user's not", async () => {
    expect((await as('a').preview(SMALL)).estimated_cost_usd).toBe(0.05);
    const jobs = await Promise.all(Array.from({ length: 8 }, () => as('a').generate(SMALL, WAIT)));
    expect([
      first.charges,
      jobs.filter(({ error }) => error?.code === 'daily_budget_exceeded').length,
    ]).toEqual([3, 5]);
    expect((await as('b').generate(SMALL, WAIT)).cost_usd).toBe(0.05);
  });

  it("presents the best attempt when the job's budget allows no further round", async () => {
    first.reply = 'blank';
    const job = await as('c').generate(
      { message: 'a flat whale poster', options: { budget_usd: 0.11 } },
      WAIT,
    );
    expect(job).toMatchObject({
      status: 'AWAITING_CONFIRMATION',
      cost_usd: 0.1,
      result: { approved: false },
    });
  });

  it('falls back when a model is unavailable, and says so', async () => {
    first.reply = 'unavailable_model';
    const job = await as('d').generate(SMALL, WAIT);
    expect(job.calls).toMatchObject([
      { provider: 'replicate', outcome: 'failed' },
      { provider: 'runware', outcome: 'done' },
    ]);
    expect(warningsOf(job)).toContain('model_fallback');
  });

  it("keeps the bytes when the provider's links die", async () => {
    const job = await as('e').generate(SMALL, WAIT);
    first.linked.clear();
    const { jobs } = await as('e').history(job.conversation_id);
    expect(JSON.stringify(jobs)).not.toContain(first.origin);
    expect((await cairn.http('GET', jobs[0]!.result!.artifacts[0]!.url)).status).toBe(200);
    expect((await as('e').message(job, { message: 'make it red' }, WAIT)).status).toBe(
      'AWAITING_CONFIRMATION',
    );
  });
});
