import type { Generation } from '#design/contracts';
import { fileNames, type FileNames, type Naming } from '#design/print';
import { packGeometry, previewPng, vectorSvg, type DisplayList } from '#design/render';
import type { ArtifactRef } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';
import type { Pictures } from './pictures.js';

/** Alternatives are shown small, beside the design. */
const ALTERNATIVE_EDGE = 512;

export interface Store {
  pictures: Pictures;
  context: StepContext;
}

/** Stores each side's preview and SVG file, and the geometry that the print files will be written from. */
export async function saveSides(
  naming: Naming & { sides: DisplayList[] },
  store: Store,
): Promise<{ artifacts: ArtifactRef[]; geometry: ArtifactRef }> {
  const { context } = store;
  const { sides, isMain } = naming;
  const saveSvg = (side: DisplayList): Promise<ArtifactRef>[] => {
    const svg = vectorSvg(side);
    const file = {
      ...fileNames(naming, 'design', 'svg', side),
      role: 'vector',
      media_type: 'image/svg+xml',
    };
    return svg === undefined ? [] : [context.saveArtifact({ ...file, bytes: Buffer.from(svg) })];
  };
  const [geometry, ...artifacts] = await Promise.all([
    saveGeometry(sides, context),
    ...sides.map((side) => savePreview(side, fileNames(naming, 'design', 'png', side), 'preview', store)),
    // A set's other products are shown by their previews alone.
    ...(isMain ? sides.flatMap(saveSvg) : []),
  ]);
  return { artifacts, geometry };
}

export async function saveGeometry(sides: DisplayList[], context: StepContext): Promise<ArtifactRef> {
  const file = { name: 'geometry.json.gz', role: 'geometry', media_type: 'application/gzip' };
  return context.saveArtifact({ ...file, bytes: await packGeometry(sides) });
}

export async function saveAlternative(
  layout: string,
  side: DisplayList,
  store: Store,
): Promise<Generation['alternatives'][number]> {
  return {
    layout,
    preview: await savePreview(side, { name: `${layout}.png` }, 'alternative', store, ALTERNATIVE_EDGE),
  };
}

async function savePreview(
  side: DisplayList,
  names: FileNames | Pick<FileNames, 'name'>,
  role: string,
  { context, pictures }: Store,
  longEdge?: number,
): Promise<ArtifactRef> {
  return context.saveArtifact({
    ...names,
    role,
    media_type: 'image/png',
    ...(await previewPng(side, pictures.read, longEdge)),
  });
}
