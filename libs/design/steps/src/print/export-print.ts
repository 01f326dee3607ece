import { z } from 'zod';
import { renderPrint, sceneSchema } from '#design/composer';
import { generation as generationSchema, type Generation } from '#design/contracts';
import { parseOrThrow, type StepOutcome, type Warning } from '#engine/contracts';
import { done, type StepContext } from '#engine/runtime';
import { sizeOf } from '../pixels/convert.js';
import { limitColors } from '../pixels/limit-colors.js';
import { atPrintDensity } from './density.js';
import { enlarge } from './enlarge.js';

export const printInput = z.object({ generation: generationSchema });

export async function exportPrint(generation: Generation, context: StepContext): Promise<StepOutcome> {
  const { max_colors } = generation.design;
  const { png, warnings } = await (generation.scene ? redraw(generation) : enlarge(generation, context));
  context.signal.throwIfAborted();
  // The composer keeps to the number of colours itself.
  const bytes = atPrintDensity(
    max_colors === null || generation.scene ? png : await limitColors(png, max_colors),
  );
  const print = await context.saveArtifact({
    name: 'print.png',
    role: 'print',
    media_type: 'image/png',
    bytes,
    ...(await sizeOf(bytes)),
  });
  return done({ artifacts: [print], warnings });
}

async function redraw({ scene, design }: Generation): Promise<{ png: Uint8Array; warnings: Warning[] }> {
  const drawable = parseOrThrow(sceneSchema, scene, 'step.invalid_input', "The design's scene");
  return { png: await renderPrint(drawable, design.print), warnings: [] };
}
