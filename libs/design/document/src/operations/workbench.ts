import {
  hexOf,
  type Cast,
  type DesignDocument,
  type Layer,
  type LayerFields,
  type Paint,
  type PictureLayer,
  type Side,
} from '#design/contracts';
import type { Studio } from '#design/layouts';
import { CairnError } from '#engine/contracts';
import { layersOf } from '../content.js';

/** What operations need to know beyond the design. Whatever takes I/O is looked up beforehand. */
export interface Workbench {
  studio: Studio;
  /** The layouts that were offered with the design, for `choose`. */
  alternatives: readonly string[];
  /** The drawings for words such as "two red foxes". */
  castOf: (words: string) => Cast;
  /** A picture's size and whether it stands clear, once its background is dealt with. */
  measure: (
    artifact: string,
    background: PictureLayer['background'],
  ) => Pick<PictureLayer, 'pixels' | 'cut_out'>;
}

export const invalid = (detail: string): CairnError => new CairnError('invalid_operation', detail);

export function colorNamed(name: string, { studio }: Pick<Workbench, 'studio'>): string {
  const long = name.replace(/^#([\da-f])([\da-f])([\da-f])$/i, '#$1$1$2$2$3$3');
  const hex =
    hexOf(long.toLowerCase().replace('grey', 'gray'), studio.catalog) ??
    hexOf(long.toLowerCase(), studio.catalog);
  if (hex !== undefined) return hex;
  throw invalid(
    `There is no colour "${name}". Give #rrggbb, or one of: ${Object.keys(studio.catalog.colors).join(', ')}.`,
  );
}

/** The cloth's own colour is a knock-out, and costs no ink. */
export function paintNamed(
  name: string,
  { palette, garment_color }: DesignDocument,
  bench: Workbench,
): Paint {
  const hex = colorNamed(name, bench);
  return hex === garment_color && hex === palette.ground ? 'ground' : hex;
}

export function findLayer(document: DesignDocument, id: string): { side: Side; layer: Layer } {
  for (const side of document.sides) {
    const layer = side.layers.find((each) => each.id === id);
    if (layer) return { side, layer };
  }
  const ids = layersOf(document).map((layer) => layer.id);
  throw new CairnError(
    'unknown_layer',
    `The design has no layer "${id}". Its layers are: ${ids.join(', ')}.`,
  );
}

export const withSide = (document: DesignDocument, side: Side): DesignDocument => ({
  ...document,
  sides: document.sides.map((each) => (each.name === side.name ? side : each)),
});

export const withLayer = (side: Side, layer: Layer): Side => ({
  ...side,
  layers: side.layers.map((each) => (each.id === layer.id ? layer : each)),
});

/** Refuses a field that this kind of layer does not have, which would otherwise do nothing in silence. */
export function checkFields(fields: LayerFields, kind: Layer['kind'], own: object): void {
  const known = ['box', 'scale', ...Object.keys(own)];
  const foreign = Object.keys(fields).find((field) => !known.includes(field));
  if (foreign !== undefined)
    throw invalid(`A layer of the kind ${kind} has no "${foreign}". It has: ${known.join(', ')}.`);
}
