import type { LetteringLine } from '#ai/contracts';
import type { DesignDocument, Generation, PictureLayer } from '#design/contracts';
import { describing, layersOf, orderOf } from '#design/document';
import { boundsOf } from '#design/geometry';
import { alternativesTo, viewOf, type Studio } from '#design/layouts';
import { flawsOf, packGeometry, previewPng, resolve, vectorSvg, type DisplayList } from '#design/render';
import type { ArtifactRef, Warning } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';
import { fileName } from '../print/file-name.js';
import type { Pictures } from './pictures.js';

/** Alternatives are shown small, beside the design. */
const ALTERNATIVE_EDGE = 512;
const LEAST_DPI = 150;

export type Made = Pick<
  Generation,
  'model_id' | 'prompt' | 'negative_prompt' | 'design' | 'stage1' | 'drawn_subjects' | 'warnings'
>;

interface Means {
  studio: Studio;
  pictures: Pictures;
  context: StepContext;
  /** Nobody chose the layout, so a flawed one may give way to an alternative. */
  mayChange: boolean;
}

interface Resolved {
  document: DesignDocument;
  sides: DisplayList[];
}

export const pictureLayers = (document: DesignDocument): PictureLayer[] =>
  layersOf(document).filter((layer) => layer.kind === 'picture');

/** Draws a document and two alternatives to it, and stores their previews and its geometry. */
export async function present(wanted: DesignDocument, made: Made, means: Means): Promise<Generation> {
  const { studio, pictures, context } = means;
  const resolved = async (document: DesignDocument): Promise<Resolved> => ({
    document,
    sides: await resolve(document, studio, pictures.prepared),
  });
  const isSound = ({ document, sides }: Resolved): boolean =>
    flawsOf(document, sides, studio.looks.processes[document.process]).length === 0;

  const first = await resolved(wanted);
  // Rendering runs on other threads, so the design's own begins while the alternatives are laid out.
  const begun = !means.mayChange || isSound(first) ? filesOf(first, means) : undefined;
  begun?.catch(() => undefined);
  const others = await Promise.all(alternativesTo(wanted.layout, orderOf(wanted), studio).map(resolved));
  const main = begun ? first : (others.find(isSound) ?? first);
  context.signal.throwIfAborted();

  const offered = [first, ...others].filter((each) => each !== main);
  const [{ artifacts, geometry }, alternatives] = await Promise.all([
    begun ?? filesOf(main, means),
    Promise.all(
      offered.flatMap(({ document: { layout }, sides: [side] }) =>
        side
          ? savePreview(side, `${layout}.png`, 'alternative', means, ALTERNATIVE_EDGE).then((preview) => ({
              layout,
              preview,
            }))
          : [],
      ),
    ),
  ]);
  const { document, sides } = main;
  const credits = layersOf(document).flatMap((layer) =>
    layer.kind === 'art' ? studio.art.credits(layer, layer.paint === null ? 'color' : 'stencil') : [],
  );
  return {
    ...made,
    design: describing(made.design, document),
    artifacts,
    scene: null,
    document,
    geometry,
    alternatives,
    credits: [...new Set(credits)],
    lettering: letteringOf(main),
    warnings: [...made.warnings, ...resolutionWarnings(document, sides)],
  };
}

async function filesOf(
  { sides }: Resolved,
  means: Means,
): Promise<{ artifacts: ArtifactRef[]; geometry: ArtifactRef }> {
  const { context } = means;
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
      savePreview(side, fileName('design', side, index, 'png'), 'preview', means),
    ),
    ...sides.flatMap(saveSvg),
  ]);
  return { artifacts, geometry };
}

async function savePreview(
  side: DisplayList,
  name: string,
  role: string,
  { context, pictures }: Means,
  longEdge?: number,
): Promise<ArtifactRef> {
  return context.saveArtifact({
    name,
    role,
    media_type: 'image/png',
    ...(await previewPng(side, pictures.read, longEdge)),
  });
}

/** Where the main side's words stand, in its preview's pixels. */
function letteringOf({ document, sides: [list] }: Resolved): LetteringLine[] {
  const [side] = document.sides;
  if (!side || !list) return [];
  const view = viewOf(side);
  const pixels = (inches: number): number => Math.round((inches * side.preview.width) / view.width);
  return list.words.map(({ layer: id, path }) => {
    const { x, y, width, height } = boundsOf(path);
    const layer = side.layers.find((each) => each.id === id);
    const box = {
      left: pixels(x - view.x),
      top: pixels(y - view.y),
      width: pixels(width),
      height: pixels(height),
    };
    return { text: layer?.kind === 'text' ? layer.text : '', box };
  });
}

function resolutionWarnings(document: DesignDocument, sides: DisplayList[]): Warning[] {
  return pictureLayers(document)
    .filter(({ dpi }) => dpi < LEAST_DPI)
    .map(({ id, dpi, source, box }) => {
      const isTraced = sides.some(({ marks }) =>
        marks.some(({ layer, kind }) => layer === id && kind === 'fill'),
      );
      const sharp = ((box.width * dpi) / LEAST_DPI).toFixed(1);
      const remedy =
        source === 'upload'
          ? `Send a larger file, or print it at most ${sharp} inches wide.`
          : `It stays sharp up to ${sharp} inches wide.`;
      return {
        code: 'low_resolution',
        detail: `At this size ${source === 'upload' ? 'your' : 'the'} picture has ${dpi} dpi, and under ${LEAST_DPI} ${isTraced ? 'its finer detail is lost' : 'it prints soft'}. ${remedy}`,
      };
    });
}
