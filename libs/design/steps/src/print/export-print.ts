import { z } from 'zod';
import { generation as generationSchema, type Generation } from '#design/contracts';
import { printPng, unpackGeometry } from '#design/render';
import type { ArtifactRef, StepOutcome } from '#engine/contracts';
import { done, type StepContext } from '#engine/runtime';
import { fileName } from './file-name.js';
import { printOfEarlierResult } from './earlier-results.js';
import { printWarnings } from './warnings.js';

export const printInput = z.object({ generation: generationSchema });

/** Writes each side's print file from the geometry that was kept when the person saw it. */
export async function exportPrint(generation: Generation, context: StepContext): Promise<StepOutcome> {
  const read = async (id: string): Promise<Uint8Array> => (await context.readArtifact(id)).bytes;
  const save = (
    name: string,
    file: { bytes: Uint8Array; width: number; height: number },
  ): Promise<ArtifactRef> => {
    context.signal.throwIfAborted();
    return context.saveArtifact({ name, role: 'print', media_type: 'image/png', ...file });
  };
  if (!generation.geometry || !generation.document) {
    const { warnings, ...file } = await printOfEarlierResult(generation, read);
    return done({ artifacts: [await save('print.png', file)], warnings });
  }

  const artifacts: ArtifactRef[] = [];
  // One side at a time, since each can take hundreds of megabytes.
  for (const [index, side] of (await unpackGeometry(await read(generation.geometry.id))).entries())
    artifacts.push(await save(fileName('print', side, index, 'png'), await printPng(side, read)));
  return done({ artifacts, warnings: printWarnings(generation.document) });
}
