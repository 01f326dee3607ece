import { expect, it } from 'vitest';
import type { GateVerdict, PromptPlan } from '#design/contracts';
import type { Fields } from '#engine/contracts';
import { action, aDesign, contextWith } from '../../testing/gate-fixtures.js';

const design = aDesign({
  subjects: [{ name: 'kite', count: 2, color: 'blue' }],
  colors: [],
  exclusions: ['people'],
  text_content: ['Zoë\'s "50%" $&'],
  transparent: true,
});
const good =
  'two blue kites over a golden wheat field at harvest, with the text "Zoë\'s "50%" $&"; retro; isolated on a plain background';

function run(prompt: Partial<PromptPlan> = {}, context = contextWith(), input: Fields = {}) {
  const request = {
    brief: {
      words: [],
      description: ['two blue kites over a golden wheat field at harvest'],
      requirements: design,
      edit: null,
      warnings: [],
    },
    plan: {
      complexity: 'standard',
      complexity_rationale: '',
      user_info: design,
      genflow: { flow_type: 'single', flow_name: 'single_standard' },
      model_id: 'builtin/composer',
      model_rationale: '',
      model_alternatives: [],
      provider_params: {},
      pipeline: { stages: [] },
      model_input_params: {
        ...design.dimensions,
        steps: null,
        guidance_scale: null,
        reference_strength: 0.75,
      },
      estimated_cost_usd: 0,
      is_valid: true,
      warnings: [],
    },
    prompt: {
      prompt: good,
      prompt_without_lettering: 'two blue kites',
      negative_prompt: 'person, blurry',
      dimensions: {},
      quality_score: 1,
      warnings: [],
      ...prompt,
    },
    ...input,
  };
  return action('check_prompt').run(request, context);
}

const verdictOf = async (...args: Parameters<typeof run>) =>
  ((await run(...args)) as unknown as { output: GateVerdict }).output;
const events = ({ checkpoints }: ReturnType<typeof contextWith>) =>
  checkpoints.map(({ event }) => event.replace('evaluator_v2.prompt_eval.', ''));

it('passes a faithful prompt, after a safety check of both prompts and the lettering', async () => {
  const context = contextWith();
  expect(await verdictOf({}, context)).toMatchObject({
    approved: true,
    score: 1,
    findings: [],
    warnings: [],
  });
  expect(context.asked).toMatchObject([{ texts: [good, 'two blue kites', design.text_content[0]] }]);
  expect(events(context)).toEqual(['start', 'scored', 'passed']);
});

it.each([
  ['subject_missing', { prompt: good.replace('kites', 'balloons') }],
  ['count_missing', { prompt: good.replace('two', 'some') }],
  ['color_missing', { prompt: good.replace('blue', 'red') }],
  ['lettering_missing', { prompt: good.replace('Zoë', 'Zoe') }],
  ['request_replaced', { prompt: good.replace('over a golden wheat field at harvest', 'in space') }],
  ['style_missing', { prompt: good.replace('retro', 'modern') }],
  ['background_missing', { prompt: good.replace('isolated on a plain background', '') }],
  ['exclusion_missing', { negative_prompt: 'blurry' }],
  ['exclusion_contradicted', { prompt_without_lettering: 'two blue kites, crowds of people' }],
  ['subject_excluded', { negative_prompt: 'people, kites' }],
])('rejects with %s', async (code, prompt) => {
  const context = contextWith({}, { loopsLeft: 2 });
  expect(await verdictOf(prompt, context)).toMatchObject({
    approved: false,
    findings: [{ code }],
    warnings: [],
  });
  expect(events(context)).toEqual(['start', 'scored', 'fix_required']);
});

it('takes an exclusion that the prompt itself states', async () => {
  expect(
    (
      await verdictOf({
        prompt: `${good}, no people`,
        prompt_without_lettering: 'two blue kites, no people',
        negative_prompt: '',
      })
    ).approved,
  ).toBe(true);
});

it('warns when no round is left', async () => {
  expect((await verdictOf({ prompt: good.replace('kites', 'balloons') })).warnings).toEqual([
    { code: 'prompt_not_approved', detail: expect.stringContaining('"kite"') },
  ]);
});

it('gives no score when only the policy is checked', async () => {
  const context = contextWith();
  expect(await verdictOf({ prompt: 'x' }, context, { policy_only: true })).toMatchObject({
    approved: true,
    score: null,
    scores: {},
    unverified: expect.arrayContaining(['coverage']),
  });
  expect(events(context)).toEqual(['start', 'passed']);
});

it.each([
  ['block', 'blocked'],
  ['review', 'review'],
] as const)('ends a policy %s as %s, in the quick method too', async (policy, kind) => {
  const context = contextWith({ action: policy, categories: ['hate'], detail: 'Why.' });
  expect(await run({}, context, { policy_only: true })).toMatchObject({ kind, detail: 'Why.' });
  expect(events(context)).toContain('policy_fail');
});
