import sharp from 'sharp';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { startFakeImageProvider, type FakeImageProvider } from '#ai/providers/testing';
import { COMPOSER } from '#design/contracts';
import { CairnError } from '#engine/contracts';
import { assembly, codesOf, planFor, prompt, rgbaOf } from '../testing/assembly-harness.js';

const edit = (...changed: string[]) => ({ instruction: 'change it', changed, variation: false });

let fake: FakeImageProvider;
let service: ReturnType<typeof assembly>;
beforeEach(async () => {
  fake = await startFakeImageProvider('replicate');
  service = assembly(fake.env);
});
afterEach(() => fake.stop());

describe.each([COMPOSER, 'replicate/test/painter'])('the flows with %s', (modelId) => {
  it('records the single flow in order', async () => {
    const { artifacts } = await service.generate({ plan: planFor(modelId) });
    expect(artifacts[0]).toMatchObject({ name: 'design.png', role: 'preview', width: 384, height: 512 });
    expect(artifacts.slice(1).map(({ role }) => role)).toEqual(modelId === COMPOSER ? ['vector'] : []);
    expect(service.intents).toHaveLength(modelId === COMPOSER ? 0 : 1);
    expect(service.trail()).toEqual([
      'assembly.execution.start',
      'generation_start',
      'single_pipeline_start',
      'assembly.single.generation.sending',
      'waiting_for_provider',
      'assembly.single.generation.received',
      'processing_results',
      'complete',
      'assembly.execution.complete',
    ]);
  });

  it('records the dual flow in order', async () => {
    await service.generate({ plan: planFor(modelId, { text_content: ['Hi'] }) });
    expect(service.trail()).toEqual([
      'assembly.execution.start',
      'generation_start',
      'dual_stage1_start',
      'assembly.dual.stage1.sending',
      'dual_generating_initial',
      'assembly.dual.stage1.complete',
      'dual_stage2_start',
      'assembly.dual.stage2.sending',
      'dual_refining_image',
      'assembly.dual.stage2.complete',
      'finalizing_results',
      'complete',
      'assembly.execution.complete',
    ]);
  });
});

describe('what a provider is sent', () => {
  it('has the lettering unchanged, unless the typesetter sets it', async () => {
    const plan = planFor(fake.modelId, { text_content: ['Hi'] });
    expect(await service.generate({ plan })).toMatchObject({ prompt: 'A fox', stage1: expect.anything() });
    const pipeline = { stages: plan.pipeline.stages.slice(0, 1) };
    expect(await service.generate({ plan: { ...plan, pipeline } })).toMatchObject({
      stage1: null,
      lettering: [],
    });
    expect(fake.orders.map((order) => order.prompt)).toEqual(['A fox', prompt.prompt]);
  });

  it('has exclusions in the form that the model takes', async () => {
    for (const modelId of [fake.modelId, 'replicate/black-forest-labs/flux-schnell']) {
      await service.generate({ plan: planFor(modelId, { exclusions: ['people'] }) });
    }
    expect(fake.orders).toMatchObject([
      { prompt: prompt.prompt, negativePrompt: 'blurry, people' },
      {
        prompt: expect.stringMatching(/no people\.$/),
        negativePrompt: undefined,
        size: { width: 896, height: 1152 },
      },
    ]);
  });

  it("has a new seed and a remedy in a second round, but never a finding's own words", async () => {
    const plan = planFor(fake.modelId);
    await service.generate({ plan });
    await service.generate(
      { plan, findings: [{ dimension: 'technical', code: 'blurred', detail: 'unchecked' }] },
      { round: 1 },
    );
    expect(fake.orders[1]!.seed).not.toBe(fake.orders[0]!.seed);
    expect(fake.orders[1]!.prompt).toContain('sharp focus');
    expect(fake.orders[1]!.prompt).not.toContain('unchecked');
  });

  it('refines its own first picture, and keeps that one if refining is turned down', async () => {
    const stages = [
      { purpose: 'draw', model_id: fake.modelId } as const,
      { purpose: 'refine', model_id: fake.modelId } as const,
    ];
    const plan = planFor(
      fake.modelId,
      {},
      { genflow: { flow_type: 'dual', flow_name: 'creative_art' }, pipeline: { stages } },
    );
    expect(codesOf(await service.generate({ plan }))).toEqual([]);
    expect(fake.orders.map(({ reference }) => reference !== undefined)).toEqual([false, true]);
    fake.script('picture', 'quota');
    expect(codesOf(await service.generate({ plan }))).toEqual(['not_refined']);
  });
});

describe('edits', () => {
  it('pays nothing to bring a design back or to change its lettering', async () => {
    const base = await service.generate({ plan: planFor(fake.modelId, { text_content: ['Hi'] }) });
    expect(await service.generate({ plan: planFor(fake.modelId), base, edit: edit() })).toEqual(base);
    for (const text_content of [['Bye'], []]) {
      const edited = await service.generate({
        plan: planFor(fake.modelId, { text_content }),
        base,
        edit: edit('text_content'),
      });
      expect(edited).toMatchObject({ stage1: base.stage1, design: { text_content } });
    }
    expect(fake.charges).toBe(1);
  });

  it('starts from the last result, not the upload, and a new design from neither', async () => {
    const bytes = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
    const upload = await service.context.saveArtifact({
      name: 'me.png',
      role: 'reference',
      media_type: 'image/png',
      bytes,
    });
    const plan = planFor(fake.modelId, { reference_image: upload.id });
    const base = await service.generate({ plan });
    await service.generate({ plan, base, edit: edit('subjects') });
    await service.generate({ plan, base, edit: edit('reference_image') });
    await service.generate({ plan: planFor(fake.modelId), base, edit: null });
    const widths = fake.orders.map(
      async ({ reference }) => reference && (await sharp(reference).metadata()).width,
    );
    expect(await Promise.all(widths)).toEqual([64, 384, 64, undefined]);
  });
});

it('says so when the composer used an upload only for its colours', async () => {
  const bytes = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const { id } = await service.context.saveArtifact({
    name: 'me.png',
    role: 'reference',
    media_type: 'image/png',
    bytes,
  });
  const made = await service.generate({ plan: planFor(COMPOSER, { reference_image: id }) });
  expect(codesOf(made)).toEqual(['reference_colors_only']);
  expect(made.document?.sides[0]?.layers.map(({ kind }) => kind)).toEqual(['art']);
});

describe("a provider's picture", () => {
  it('is cut out for a product that needs transparency', async () => {
    const made = await service.generate({ plan: planFor(fake.modelId, { transparent: true }) });
    const data = await rgbaOf(await service.bytesOf(made.artifacts[0]!));
    expect([data[3], data[(256 * 384 + 192) * 4 + 3]]).toEqual([0, 255]);
    expect(codesOf(made)).toEqual(['background_cut_out', 'low_resolution']);
    expect(made.prompt).toContain('solid white background');
  });

  it('is passed on in the wrong shape, for the gate to reject', async () => {
    fake.reply = 'square';
    expect(await service.generate({ plan: planFor(fake.modelId) })).toMatchObject({
      stage1: { width: 1024, height: 1024 },
      ordered_size: { width: 384, height: 512 },
    });
  });
});

describe('faults', () => {
  it('falls back past unavailable models, and says what changed', async () => {
    fake.script('unavailable_model');
    const model_alternatives = ['runware/unconfigured', 'replicate/black-forest-labs/flux-schnell'];
    const made = await service.generate({ plan: planFor(fake.modelId, {}, { model_alternatives }) });
    expect(made).toMatchObject({
      model_id: model_alternatives[1],
      design: { dimensions: { width: 896, height: 1152 } },
    });
    expect(codesOf(made)).toEqual(['model_fallback', 'size_changed']);
    expect(service.intents.map(({ name }) => name)).toEqual([
      `draw:${fake.modelId}`,
      `draw:${made.model_id}`,
    ]);
  });

  it.each([
    ['refusal', { kind: 'blocked' }],
    ['quota', { kind: 'failed', retryable: false }],
    ['not_a_picture', { kind: 'failed', code: 'provider.bad_output' }],
    ['rate_limited', { kind: 'failed', retryable: true, retry_after_ms: 1000 }],
  ] as const)('tries no other model after %s', async (reply, outcome) => {
    fake.reply = reply;
    expect(
      await service.run('generate', { plan: planFor(fake.modelId, {}, { model_alternatives: [COMPOSER] }) }),
    ).toMatchObject(outcome);
    expect(service.trail().at(-1)).toBe('assembly.execution.error');
  });

  it('records a timeout at once, and leaves the job under the id in its intent', async () => {
    const runware = await startFakeImageProvider('runware');
    onTestFinished(() => runware.stop());
    runware.hold();
    service = assembly(runware.env);
    const step = new AbortController();
    const outcome = service.run('generate', { plan: planFor(runware.modelId) }, { signal: step.signal });
    await runware.waitForCharges(1);
    step.abort(new CairnError('step.timeout', 'Too slow.'));
    expect(service.trail().at(-1)).toBe('assembly.execution.timeout');
    await expect(outcome).rejects.toMatchObject({ code: 'step.timeout' });
    expect(service.intents).toMatchObject([{ provider_job_id: runware.jobs[0]!.id }]);
  });

  it('holds no intent while it waits for a slot, and stops waiting on a stop', async () => {
    service = assembly(fake.env, { concurrency: { replicate: 1 } });
    fake.hold();
    const step = new AbortController();
    const first = service.generate({ plan: planFor(fake.modelId) });
    const queued = service.generate({ plan: planFor(fake.modelId) }, { signal: step.signal });
    await vi.waitFor(() => expect(fake.requests.length).toBeGreaterThan(1), 10_000);
    step.abort(new CairnError('step.stopped', 'Stopped.'));
    await expect(queued).rejects.toMatchObject({ code: 'step.stopped' });
    fake.release();
    await first;
    expect(service.intents).toHaveLength(1);
  });
});
