import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { STYLES, type Design, type Generation } from '#design/contracts';
import {
  action,
  aDesign,
  aGeneration,
  contextWith,
  judge,
  laidOut,
  verdictOn,
} from '../../testing/gate-fixtures.js';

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
    expect(verdict.unverified).toEqual(['subject', 'fidelity', 'aesthetic', 'image_safety']);
    expect(Object.keys(verdict.scores)).not.toContain('aesthetic');
    expect(context.checkpoints.map(({ event }) => event)).toEqual(
      ['start', 'scored', 'approved'].map((name) => `evaluator_v2.result_eval.${name}`),
    );
  });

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

  it.each<[string, () => ReturnType<typeof sharp>, Partial<Design>]>([
    ['blank', () => picture(paper), { colors: [] }],
    ['blurred', () => good().blur(4), {}],
    ['wrong_size', () => good().resize(768, 432), {}],
    ['not_transparent', () => picture(gradient + discs()), { transparent: true, product_type: 'sticker' }],
  ])(
    "find %s in a provider's picture, though sound lettering stands beside it",
    async (code, make, wishes) => {
      const context = withRounds(1);
      const made = await laidOut(aDesign({ text_content: ['Stay Wild'], ...wishes }), context, {
        png: await png(make()),
      });
      expect(await verdictOn(made, context)).toMatchObject({
        approved: false,
        should_retry: true,
        findings: [{ code }],
      });
    },
  );
});

describe('the document', () => {
  const sticker = (wishes: Partial<Design>) =>
    aDesign({
      text_content: ['Stay Wild'],
      transparent: true,
      product_type: 'sticker',
      print: { width: 900, height: 900 },
      ...wishes,
    });
  const codes = async (made: Generation, context: ReturnType<typeof contextWith>) =>
    (await verdictOn(made, context)).findings.map(({ code }) => code);

  it.each(STYLES)('is approved in the %s style, with its words accounted for', async (style) => {
    const context = contextWith();
    expect(await verdictOn(await laidOut(sticker({ style }), context), context)).toMatchObject({
      approved: true,
      scores: { legibility: 1 },
      checked_by: expect.arrayContaining(['document']),
    });
  });

  it('fails on one letter that is not as ordered', async () => {
    const context = contextWith();
    const made = await laidOut(sticker({ text_content: ['Stay Wald'] }), context);
    const design = { ...made.design, text_content: ['Stay Wild'] };
    expect(await codes({ ...made, design }, context)).toEqual(['lettering_unreadable']);
  });

  it('fails with more inks than its limit', async () => {
    const context = contextWith();
    const made = await laidOut(sticker({ inks: 2 }), context);
    expect(await codes(made, context)).toEqual([]);
    const document = { ...made.document!, wishes: { ...made.document!.wishes, ink_limit: 1 } };
    expect(await codes({ ...made, document }, context)).toEqual(['too_many_colors']);
  });
});

describe("a provider's lettering", () => {
  const lettered = async (text: string) => {
    const context = contextWith();
    const design = aDesign({ subjects: [], colors: [], text_content: [text], layout: 'logo_lockup' });
    return (await context.readArtifact((await laidOut(design, context)).artifacts[0]!.id)).bytes;
  };
  async function verdict(wanted: string, drawn: Uint8Array) {
    const context = contextWith();
    const design = aDesign({ colors: [], text_content: [wanted] });
    return verdictOn(await laidOut(design, context, { png: drawn, hasLettering: true }), context);
  }

  it('is read back, and fails when it is missing or has one wrong letter', async () => {
    expect(await verdict('Stay Wild', await lettered('Stay Wild'))).toMatchObject({
      approved: true,
      checked_by: expect.arrayContaining(['ocr']),
    });
    for (const drawn of [await lettered('Stay Wald'), await png(good())])
      expect((await verdict('Stay Wild', drawn)).findings).toMatchObject([{ code: 'lettering_unreadable' }]);
  });

  it('is unverified, not failed, in a script that OCR cannot read', async () => {
    expect(await verdict('Привет', await png(good()))).toMatchObject({
      approved: true,
      unverified: expect.arrayContaining(['lettering', 'legibility']),
    });
  });
});

describe('the rounds', () => {
  it.each<[string, Partial<Design>]>([
    ['"zorblat"', { subjects: [{ name: 'zorblat', count: 1, color: null }] }],
    ['Use fewer words', { text_content: ['Hill Tilt'], print: { width: 45, height: 45 } }],
  ])('end at once when another cannot help (%s)', async (cause, wishes) => {
    const context = withRounds(3);
    expect(await verdictOn(await laidOut(aDesign(wishes), context), context)).toMatchObject({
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

  it('list what the check of the request could not judge', async () => {
    const verdict = await judge(await png(good()), {}, contextWith({}), { unverified: ['lettering_safety'] });
    expect(verdict.unverified).toContain('lettering_safety');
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
