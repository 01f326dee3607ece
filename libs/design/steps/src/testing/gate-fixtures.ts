import type { Design, Generation, ResultVerdict } from '#design/contracts';
import type { Fields, SafetyVerdict } from '#engine/contracts';
import { localContext, readSettings, type StepContext } from '#engine/runtime';
import { evaluatorActions } from '../services/evaluator.js';

export function aDesign(overrides: Partial<Design> = {}): Design {
  return {
    subjects: [{ name: 'fox', count: 1, color: null }],
    exclusions: [],
    text_content: [],
    text_color: null,
    product_type: 'poster',
    style: 'retro',
    character: null,
    colors: ['orange', 'teal'],
    background: null,
    mood: null,
    dimensions: { width: 768, height: 768 },
    reference_image: null,
    picture: null,
    layout: null,
    font: null,
    inks: null,
    garment_color: null,
    placement: null,
    complexity: 'standard',
    adjustments: { saturation: 0, brightness: 0, scale: 0 },
    swatches: { orange: '#f77f00', teal: '#008080', purple: '#7b2cbf', navy: '#14213d' },
    transparent: false,
    max_colors: null,
    print: { width: 3000, height: 3000 },
    seed: 1,
    ...overrides,
  };
}

/** A context whose safety service gives the same verdict every time, and which keeps what it was asked. */
export function contextWith(safety: Partial<SafetyVerdict> = {}, overrides: Partial<StepContext> = {}) {
  const asked: Fields[] = [];
  const verdict = {
    action: 'allow',
    categories: [],
    checked_by: ['rules'],
    unverified: [],
    detail: '',
    ...safety,
  };
  const context = localContext({
    invoke(_action, input, output) {
      asked.push(input);
      return Promise.resolve(output.parse(verdict));
    },
    ...overrides,
  });
  return Object.assign(context, { asked });
}

export function action(name: string) {
  return evaluatorActions(readSettings({})).find((each) => each.name === name)!;
}

export async function aGeneration(
  context: StepContext,
  png: Uint8Array,
  overrides: Partial<Generation> = {},
): Promise<Generation> {
  const design = overrides.design ?? aDesign();
  return {
    artifacts: [
      await context.saveArtifact({
        bytes: png,
        name: 'design.png',
        role: 'preview',
        media_type: 'image/png',
      }),
    ],
    model_id: 'builtin/composer',
    prompt: '',
    negative_prompt: '',
    design,
    scene: null,
    stage1: null,
    drawn_subjects: design.subjects.map(({ name }) => name),
    lettering: [],
    warnings: [],
    ...overrides,
  };
}

export async function judge(
  png: Uint8Array,
  made: Partial<Generation> = {},
  context = contextWith(),
  input: Fields = {},
) {
  const outcome = await action('check_result').run(
    { generation: await aGeneration(context, png, made), ...input },
    context,
  );
  if (outcome.kind !== 'done') throw new Error(`Expected a verdict, got ${JSON.stringify(outcome)}`);
  return outcome.output as ResultVerdict;
}
