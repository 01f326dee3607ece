import type { DesignDocument, Generation } from '#design/contracts';
import { describing, layersOf, orderOf } from '#design/document';
import { alternativesTo, type Studio } from '#design/layouts';
import { flawsOf, resolve, type DisplayList } from '#design/render';
import { saveAlternative, saveSides, type Store } from './files.js';
import { letteringOf } from './lettering.js';
import { lowResolution } from './resolution.js';

export type Made = Pick<
  Generation,
  | 'model_id'
  | 'prompt'
  | 'negative_prompt'
  | 'design'
  | 'stage1'
  | 'ordered_size'
  | 'drawn_subjects'
  | 'warnings'
>;

interface Means extends Store {
  studio: Studio;
  /** Nobody chose the layout, so a flawed one may give way to an alternative. */
  mayChange: boolean;
}

interface Resolved {
  document: DesignDocument;
  sides: DisplayList[];
}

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
  const begun = !means.mayChange || isSound(first) ? saveSides(first.sides, means) : undefined;
  begun?.catch(() => undefined);
  const others = await Promise.all(alternativesTo(wanted.layout, orderOf(wanted), studio).map(resolved));
  const main = begun ? first : (others.find(isSound) ?? first);
  context.signal.throwIfAborted();

  const offered = [first, ...others].filter((each) => each !== main);
  const [{ artifacts, geometry }, alternatives] = await Promise.all([
    begun ?? saveSides(main.sides, means),
    Promise.all(
      offered.flatMap(({ document: { layout }, sides: [side] }) =>
        side ? saveAlternative(layout, side, means) : [],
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
    cloth: sides[0]?.cloth ?? null,
    alternatives,
    credits: [...new Set(credits)],
    lettering: letteringOf(document, sides),
    warnings: [...made.warnings, ...lowResolution(document, sides)],
  };
}
