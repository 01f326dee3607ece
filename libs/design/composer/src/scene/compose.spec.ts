import { describe, expect, it } from 'vitest';
import type { Design, Subject } from '#design/contracts';
import { contrast } from '../color/tones.js';
import { arrange } from '../draw/arrange.js';
import { layoutOf } from '../draw/picture.js';
import { composeScene, sceneSchema, STYLES } from '../index.js';
import { design, draw, extent, one, SWATCHES } from '../testing/designs.js';

const finding = (code: string) => ({ dimension: 'any', code, detail: '' });

describe('composing a scene', () => {
  it('stays under 2 KB at every limit, and survives JSON', () => {
    const names = ['fox', 'owl', 'hot air balloon', 'camper van', 'coffee', 'earth', 'forest', 'mountain'];
    const { scene } = composeScene(
      design({
        subjects: names.map((name) =>
          one(name, { count: 12, color: 'red', position: { relation: 'right_of', of: 0 } }),
        ),
        text_content: ['word '.repeat(2000)],
        colors: ['orange', 'teal', 'purple', 'blue', 'red', 'green', 'yellow'],
        exclusions: ['scenery', 'decorations', 'sun', 'frame'],
        mood: 'calm '.repeat(100),
      }),
    );
    expect(Buffer.byteLength(JSON.stringify(scene))).toBeLessThan(2048);
    expect(sceneSchema.parse(JSON.parse(JSON.stringify(scene)))).toEqual(scene);
  });

  it('draws a stand-in with a warning, and never in place of a drawing of its own', () => {
    const standIns = new Map([
      ['samurai', 'ninja'],
      ['fox', 'wolf'],
    ]);
    const { scene, warnings } = composeScene(design({ subjects: [one('samurai'), one('fox')] }), {
      standIns,
    });
    expect(scene.figures.map(({ art }) => art)).toEqual(['ninja', 'fox']);
    expect(warnings).toEqual([
      {
        code: 'subject_approximated',
        detail: expect.stringContaining('"ninja" stands in, chosen by sentence embeddings'),
      },
    ]);
  });

  it.each([
    ['subject_not_drawn', { subjects: [one('quokka'), one('fox')] }, ['fox']],
    ['subject_approximated', { subjects: [one('beagle')] }, ['beagle']],
    ['style_unsupported', { style: 'photorealistic' }, ['fox']],
    ['count_limited', { subjects: [one('bee', { count: 500 })] }, ['bee']],
  ])('warns with %s, and names the setting that helps', (code, changes, drawn) => {
    const { warnings, drawnSubjects } = composeScene(design(changes));
    expect(warnings).toEqual([{ code, detail: expect.stringContaining('CAIRN_IMAGE_MODEL') }]);
    expect(drawnSubjects).toEqual(drawn);
  });

  it('draws the nearest style', () => {
    const styleFor = (style: string) => composeScene(design({ style })).scene.style;
    expect(['oil_painting', 'anime', 'cyberpunk', 'pop_art'].map(styleFor)).toEqual([
      'watercolor',
      'kawaii',
      'neon',
      'pop_art',
    ]);
  });

  it('keeps the colours and the layout through an edit of the subject', () => {
    const first = composeScene(design(), { round: 1, findings: [finding('margins')] }).scene;
    for (const name of ['frog', 'whale', 'rocket', 'rose']) {
      const { scene } = composeScene(design({ subjects: [one(name)] }), { previous: first });
      expect({ ...scene, figures: first.figures }).toEqual(first);
    }
  });

  it('changes no pixel of the picture when the text is recoloured', async () => {
    const before = await draw({ text_content: ['Hi'] });
    const after = await draw({ text_content: ['Hi'], text_color: 'red' }, { previous: before.scene });
    const aboveText = (before.lettering[0]!.box.top - 8) * before.width * 4;
    expect(after.data.subarray(0, aboveText).equals(before.data.subarray(0, aboveText))).toBe(true);
    expect(after.data.equals(before.data)).toBe(false);
  });

  it('answers unreadable lettering with straight lines', async () => {
    const wanted = { style: 'retro', text_content: ['Wander Often'] };
    const seeds = [1, 2, 3, 4];
    const firsts = await Promise.all(seeds.map((seed) => draw({ ...wanted, seed })));
    const options = { round: 1, findings: [finding('lettering_unreadable')] };
    const seconds = await Promise.all(seeds.map((seed) => draw({ ...wanted, seed }, options)));
    expect(firsts.some(({ lettering }) => lettering[0]?.arc)).toBe(true);
    expect(seconds.some(({ lettering }) => lettering[0]?.arc)).toBe(false);
  });

  it("takes a reference's colours unless colours were named", async () => {
    const options = { referencePalette: ['#808080', '#1133aa', '#11aa33'] };
    expect((await draw({}, options)).near('#1133aa').length).toBeGreaterThan(2000);
    expect((await draw({ colors: ['yellow'] }, options)).near('#1133aa')).toHaveLength(0);
  });

  it('draws subjects whose positions contradict each other', async () => {
    const { near } = await draw({
      subjects: [
        one('cat', { color: 'blue', position: { relation: 'above', of: 1 } }),
        one('frog', { color: 'red', position: { relation: 'above', of: 0 } }),
        one('owl', { position: { relation: 'on', of: 9 } }),
      ],
    });
    expect(Math.min(near('#2563d9').length, near('#d92b2b').length)).toBeGreaterThan(200);
  });
});

describe('a design as a shop asks for it', () => {
  it('gives a lone colour to a subject that has none, against a tint of it', () => {
    const inPurple = (subject: Subject) =>
      composeScene(design({ subjects: [subject], colors: ['purple'] })).scene;
    expect(inPurple(one('dragon', { color: 'red' })).figures).toMatchObject([{ color: SWATCHES.red }]);
    const scene = inPurple(one('dragon'));
    expect(scene.figures).toMatchObject([{ color: SWATCHES.purple }]);
    expect(scene.palette).toEqual([expect.any(String), SWATCHES.purple]);
    expect(contrast(scene.palette[0]!, SWATCHES.purple)).toBeGreaterThan(2.5);
  });

  it('takes the backdrop away with the background, and keeps the colours', async () => {
    const wanted = { colors: ['purple', 'teal'] };
    const [framed, bare] = await Promise.all([draw(wanted), draw({ ...wanted, background: 'transparent' })]);
    expect(bare.solid().length).toBeLessThan(framed.solid().length / 2);
    expect(Math.min(bare.near(SWATCHES.purple).length, bare.near(SWATCHES.teal).length)).toBeGreaterThan(100);
  });

  it('gives lettering alone an emblem from its words, unless something is excluded', () => {
    const emblem = (text: string, exclusions: string[] = []) =>
      composeScene(design({ subjects: [], text_content: [text], exclusions })).scene.emblem;
    expect([emblem('Save the Bees'), emblem("World's Best Dad"), emblem('Bee Kind', ['bee'])]).toEqual([
      'honeybee',
      undefined,
      undefined,
    ]);
  });

  it('draws nothing but the lettering when pictures are excluded', async () => {
    const { lettering, solid } = await draw({
      subjects: [],
      text_content: ['Hello'],
      exclusions: ['pictures'],
    });
    expect(extent(solid()).height).toBeLessThan(lettering[0]!.box.height * 1.5);
  });

  const layout = (changes: Partial<Design>) =>
    layoutOf(composeScene(design({ text_content: ['Stay Wild'], ...changes })).scene);

  it.each(STYLES)('resizes and moves the lettering in %s', (style) => {
    const sizes = [-1, 0, 2].map((text_size) => layout({ style, text_size }).lines[0]!.size);
    expect(sizes[0]).toBeLessThan(sizes[1]! * 0.9);
    expect(sizes[2]).toBeGreaterThan(sizes[1]! * 1.1);
    for (const text_position of ['top', 'bottom'] as const) {
      const { lines, stage } = layout({ style, text_position });
      expect(lines[0]!.box.y < stage.y).toBe(text_position === 'top');
    }
  });

  it('says when the lettering can grow no further', () => {
    const codes = (text: string) => {
      const previous = composeScene(design({ text_content: [text], style: 'minimalist' })).scene;
      const larger = design({ text_content: [text], style: 'minimalist', text_size: 1 });
      return composeScene(larger, { previous }).warnings.map(({ code }) => code);
    };
    expect([codes('Hi'), codes('Wilderness')]).toEqual([[], ['lettering_at_limit']]);
  });

  it('stands a pair on either side of the lead, and puts what is held in front of its holder', () => {
    const boxes = (subjects: Design['subjects']) =>
      arrange(
        composeScene(design({ subjects })).scene.figures,
        { x: 0, y: 0, w: 100, h: 100 },
        { lineArt: false, turned: false },
      ).map(({ box }) => box);
    const [left, right, lead] = boxes([one('snowman'), one('pine tree', { count: 2 })]);
    expect([left!.x < lead!.x, right!.x > lead!.x, left!.h < lead!.h]).toEqual([true, true, true]);
    expect(left!.y + left!.h).toBeCloseTo(lead!.y + lead!.h);

    const [cat, cup] = boxes([one('cat'), one('coffee', { position: { relation: 'held_by', of: 0 } })]);
    expect([cup!.h < cat!.h * 0.6, cup!.x < cat!.x + cat!.w]).toEqual([true, true]);
  });
});
