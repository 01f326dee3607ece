import sharp from 'sharp';
import { afterAll, describe, expect, it } from 'vitest';
import { startFakeImageProvider } from '#ai/providers/testing';
import { COMPOSER, type Design } from '#design/contracts';
import { artifactRef } from '#engine/contracts';
import { assembly, codesOf, outputOf, planFor, rgbaOf } from '../testing/assembly-harness.js';

const fake = await startFakeImageProvider('compatible');
afterAll(() => fake.stop());

async function print(modelId: string, wishes: Partial<Design>) {
  const service = assembly(fake.env);
  const generation = await service.generate({ plan: planFor(modelId, wishes) });
  const output = outputOf(await service.run('export_print', { generation }));
  const [artifact] = artifactRef.array().parse(output.artifacts);
  return { output, artifact, bytes: await service.bytesOf(artifact!) };
}

describe.each([COMPOSER, fake.modelId])('the print file from %s', (modelId) => {
  it('fills the print area at 300 dpi, clear where the product needs it', async () => {
    const size = { width: 900, height: 700 };
    const { artifact, bytes } = await print(modelId, {
      print: size,
      transparent: true,
      text_content: ['Hi'],
    });
    expect(artifact).toMatchObject({ name: 'print.png', role: 'print', ...size });
    expect(await sharp(bytes).metadata()).toMatchObject({ ...size, density: 300 });
    const { min, max } = (await sharp(bytes).stats()).channels[3]!;
    expect([min, max, (await rgbaOf(bytes))[3]]).toEqual([0, 255, 0]);
  });

  it('keeps to the embroidery limit', async () => {
    const data = await rgbaOf((await print(modelId, { max_colors: 3 })).bytes);
    const colors = new Set(new Uint32Array(Uint8Array.from(data).buffer).filter((pixel) => pixel !== 0)).size;
    expect(colors).toBeGreaterThan(1);
    expect(colors).toBeLessThanOrEqual(3);
  });
});

it("tells the real detail of a provider's picture, and any margins", async () => {
  expect((await print(fake.modelId, {})).output.warnings).toEqual([
    { code: 'upscaled', detail: expect.stringContaining('150 dpi') },
  ]);
  expect(codesOf((await print(fake.modelId, { print: { width: 1000, height: 512 } })).output)).toEqual([
    'print_margins',
  ]);
  expect(codesOf((await print(COMPOSER, {})).output)).toEqual([]);
});
