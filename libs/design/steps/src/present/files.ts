import type { Generation } from '#design/contracts';
import { packGeometry, previewPng, vectorSvg, type DisplayList } from '#design/render';
import type { ArtifactRef } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';
import { fileName } from '../print/file-name.js';
import type { Pictures } from './pictures.js';

/** Alternatives are shown small, beside the design. */
const ALTERNATIVE_EDGE = 512;

export interface Store {
  pictures: Pictures;
  context: StepContext;
}

/** Stores each side's preview and SVG file, and the geometry that the print files will be written from. */
export async function saveSides(
  sides: DisplayList[],
  store: Store,
): Promise<{ artifacts: ArtifactRef[]; geometry: ArtifactRef }> {
  const { context } = store;
  const saveSvg = (side: DisplayList, index: number): Promise<ArtifactRef>[] => {
    const svg = vectorSvg(side);
    const file = {
      name: fileName('design', side, index, 'svg'),
      role: 'vector',
      media_type: 'image/svg+xml',
    };
    return svg === undefined ? [] : [context.saveArtifact({ ...file, bytes: Buffer.from(svg) })];
  };
  const [geometry, ...artifacts] = await Promise.all([
    packGeometry(sides).then((bytes) =>
      context.saveArtifact({
        name: 'geometry.json.gz',
        role: 'geometry',
        media_type: 'application/gzip',
        bytes,
      }),
    ),
    ...sides.map((side, index) =>
      savePreview(side, fileName('design', side, index, 'png'), 'preview', store),
    ),
    ...sides.flatMap(saveSvg),
  ]);
  return { artifacts, geometry };
}

export async function saveAlternative(
  layout: string,
  side: DisplayList,
  store: Store,
): Promise<Generation['alternatives'][number]> {
  return {
    layout,
    preview: await savePreview(side, `${layout}.png`, 'alternative', store, ALTERNATIVE_EDGE),
  };
}

async function savePreview(
  side: DisplayList,
  name: string,
  role: string,
  { context, pictures }: Store,
  longEdge?: number,
): Promise<ArtifactRef> {
  return context.saveArtifact({
    name,
    role,
    media_type: 'image/png',
    ...(await previewPng(side, pictures.read, longEdge)),
  });
}
