import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { composeScene, renderScene, STYLES } from '#design/composer';
import type { Design, Generation } from '#design/contracts';
import { action, aDesign, aGeneration, contextWith, judge } from '../../testing/gate-fixtures.js';

const picture = (content: string) =>
  sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="768" height="768">${content}</svg>`));
const discs = (outer = '#f77f00', radius = 300) =>
  `<circle cx="384" cy="384" r="${radius}" fill="${outer}"/><circle cx="384" cy="384" r="120" fill="teal"/>`;
const paper = '<rect width="768" height="768" fill="#fff"/>';
const good = () => picture(paper + discs());
const png = (image: ReturnType<typeof sharp>) => image.png().toBuffer();
const withRounds = (loopsLeft: number) => contextWith({}, { loopsLeft });

describe('the pixels', () => {
  it('approve a sound picture, and list what nothing could check', async () => {
    const context = contextWith({ unverified: ['image_safety'] }, { loopsLeft: 3 });
    const verdict = await judge(await png(good()), { drawn_subjects: null }, context);
    expect(verdict).toMatchObject({
      approved: true,
      should_retry: false,
      warnings: [],
      checked_by: ['pixels', 'rules'],
    });
    expect(verdict.unverified).toEqual(['subject', 'aesthetic', 'image_safety']);
    expect(Object.keys(verdict.scores)).not.toContain('aesthetic');
    expect(context.checkpoints.map(({ event }) => event)).toEqual(
      ['start', 'scored', 'approved'].map((name) => `evaluator_v2.result_eval.${name}`),
    );
  });

  const stripes = Array.from(
    { length: 18 },
    (_, at) =>
      `<rect x="${at * 42}" width="42" height="200" fill="hsl(${at * 20},90%,${at % 2 ? 35 : 65}%)"/>`,
  ).join('');
  const gradient =
    '<linearGradient id="g"><stop stop-color="#f77f00"/><stop offset="1" stop-color="teal"/></linearGradient><rect width="768" height="768" fill="url(#g)"/>';
  it.each<[string, () => ReturnType<typeof sharp>, Partial<Design>]>([
    ['blank', () => picture(paper), { colors: [] }],
    ['blank', () => picture(gradient), {}],
    ['blurred', () => good().blur(4), {}],
    ['wrong_size', good, { dimensions: { width: 768, height: 432 } }],
    ['wrong_size', () => good().resize(256), {}],
    ['color_missing', () => picture(paper + discs('#d62828')), {}],
    ['color_missing', good, { subjects: [{ name: 'fox', count: 1, color: 'purple' }] }],
    ['color_missing', good, { background: 'navy' }],
    ['not_transparent', good, { transparent: true }],
    ['margins', () => picture(discs('#f77f00', 420)), { transparent: true }],
    ['too_many_colors', () => picture(paper + discs() + stripes), { max_colors: 12 }],
  ])('reject with %s (case %#)', async (code, make, design) => {
    const context = withRounds(1);
    expect(await judge(await png(make()), { design: aDesign(design) }, context)).toMatchObject({
      approved: false,
      should_retry: true,
      findings: [{ code }],
      warnings: [],
    });
    expect(context.checkpoints.at(-1)).toMatchObject({
      event: 'evaluator_v2.result_eval.rejected',
      data: { should_retry: true },
    });
  });

  it('take a cut-out in few colours for embroidery', async () => {
    expect(
      (await judge(await png(picture(discs())), { design: aDesign({ transparent: true, max_colors: 2 }) }))
        .findings,
    ).toEqual([]);
  });
});

describe('the lettering', () => {
  async function lettered(text: string, overrides: Partial<Design> = {}) {
    const design = aDesign({ text_content: [text], ...overrides });
    const { png: bytes, lettering } = await renderScene(composeScene(design).scene);
    return { bytes, made: { design, lettering } };
  }
  const codes = async (bytes: Uint8Array, made: Partial<Generation>) =>
    (await judge(bytes, made)).findings.map(({ code }) => code);

  it.each(STYLES)('is read back in the %s style', async (style) => {
    const { bytes, made } = await lettered('Stay Wild', {
      style,
      transparent: true,
      product_type: 'sticker',
    });
    expect(await judge(bytes, made)).toMatchObject({
      approved: true,
      scores: { legibility: 1 },
      checked_by: expect.arrayContaining(['ocr']),
    });
  });

  it('fails on one wrong letter, whatever the typesetter claims', async () => {
    const { bytes, made } = await lettered('Stay Wald', { style: 'flat' });
    const design = { ...made.design, text_content: ['Stay Wild'] };
    const claimed = made.lettering.map((line) => ({ ...line, text: line.text.replace('Wald', 'Wild') }));
    expect(await codes(bytes, { design, lettering: claimed })).toEqual(['lettering_unreadable']);
    expect(await codes(bytes, { design, lettering: made.lettering })).toEqual(['lettering_unreadable']);
  });

  it('is looked for everywhere when nobody says where it stands', async () => {
    const { bytes, made } = await lettered('Stay Wild', { style: 'minimalist' });
    expect(await codes(bytes, { design: made.design })).toEqual([]);
    expect(await codes(await png(good()), { design: made.design })).toEqual(['lettering_unreadable']);
  });

  it('is unverified, not failed, in a script that OCR cannot read', async () => {
    expect(await judge(await png(good()), { design: aDesign({ text_content: ['Привет'] }) })).toMatchObject({
      approved: true,
      unverified: expect.arrayContaining(['lettering', 'legibility']),
    });
  });
});

describe('the rounds', () => {
  it.each<[string, Partial<Generation>]>([
    ['"fox"', { drawn_subjects: [] }],
    [
      'No font',
      {
        design: aDesign({ text_content: ['ᚠ'] }),
        warnings: [{ code: 'glyphs_missing', detail: 'No font has it.' }],
      },
    ],
  ])('end at once when another cannot help (%s)', async (cause, made) => {
    expect(await judge(await png(good()), made, withRounds(3))).toMatchObject({
      approved: false,
      should_retry: false,
      warnings: [{ code: 'not_approved', detail: expect.stringContaining(cause) }],
    });
  });

  it('keep the best attempt, and say what is wrong with that one', async () => {
    const first = await judge(await png(picture(paper + discs('#d62828'))), {}, withRounds(1));
    const last = await judge(await png(picture(paper)), {}, withRounds(0), { best: first.best });
    expect(last).toMatchObject({ approved: false, should_retry: false, best: first.best });
    expect(last.warnings).toEqual([
      {
        code: 'not_approved',
        detail: expect.stringMatching(/check\. The picture lacks the colour "orange"\.$/),
      },
    ]);
    expect(
      (await judge(await png(good()), {}, withRounds(0), { best: first.best })).best.verdict.approved,
    ).toBe(true);
  });

  it('carry earlier tags along, and ask for a release of only those that had one', async () => {
    const context = contextWith({ action: 'tag', categories: ['sexual', 'hate'] });
    const verdict = await judge(await png(good()), {}, context, {
      released: ['hate', 'hate'],
      tags: ['trademark'],
    });
    expect(verdict.safety_tags).toEqual(['hate', 'trademark', 'sexual']);
    expect(context.asked[0]?.released).not.toContain('trademark');
  });

  it('never present a policy failure', async () => {
    const context = contextWith({ action: 'block', categories: ['sexual'], detail: 'Why.' });
    const generation = await aGeneration(context, await png(good()));
    expect(await action('check_result').run({ generation }, context)).toEqual({
      kind: 'blocked',
      code: 'safety_blocked',
      detail: 'Why.',
    });
    expect(context.asked).toMatchObject([{ images: [generation.artifacts[0]!.id] }]);
    expect(context.checkpoints.at(-1)?.event).toBe('evaluator_v2.result_eval.policy_fail');
  });
});
