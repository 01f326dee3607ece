import type { DesignDocument, Layer, LayerFields, OperationOf, Side } from '#design/contracts';
import { around, centerOf, holds, touch, type Box } from '#design/geometry';
import { areaOfSheet } from '#design/layouts';
import { measureBlock, setText } from '#design/text';
import { withInitial } from '../initial.js';
import { replaceWithRoom, roomOn } from '../room.js';
import { edited } from './edit-layer.js';
import { findLayer, invalid, withLayer, withSide, type Workbench } from './workbench.js';

export function setLayer(
  document: DesignDocument,
  { op, layer: id, ...fields }: OperationOf<'set'>,
  bench: Workbench,
): DesignDocument {
  const { side: before, layer } = findLayer(document, id);
  const retyped = new Map(fields.text === undefined ? [] : [[id, fields.text.trim()]]);
  const side = {
    ...before,
    layers: before.layers.map((it) => (it.kind === 'shape' ? withInitial(it, before, retyped) : it)),
  };
  const changed = edited(layer, fields, document, bench);
  if (fields.box)
    return withSide(document, withLayer(side, inBox(scaledBy(changed, fields.scale), fields.box, side)));
  const next = printable(scaledBy(changed, fields.scale, roomOn(side)), fields, document, bench);
  const fits = holds(layer.box, next.box, 0.002);
  return withSide(document, fits ? withLayer(side, next) : replaceWithRoom(side, layer, next));
}

function resized(layer: Layer, box: Box): Layer {
  if (layer.kind !== 'text') return { ...layer, box };
  // The words still shrink to fit a narrower box, so only its height limits their letters.
  return { ...layer, box, letter_in: (layer.letter_in * box.height) / layer.box.height };
}

function scaledBy(layer: Layer, scale = 1, room?: Box): Layer {
  if (scale === 1) return layer;
  const { width, height } = layer.box;
  // A line's box is often far wider than its words, so it stops at the edge while they go on growing.
  const widest = layer.kind === 'text' && !layer.arc && room ? Math.max(width, room.width) : Infinity;
  return resized(layer, around(centerOf(layer.box), Math.min(widest, width * scale), height * scale));
}

export function inBox(layer: Layer, given: NonNullable<LayerFields['box']>, side: Side): Layer {
  const box = { ...layer.box, ...given };
  if (!touch(box, areaOfSheet(side)))
    throw invalid(
      `That box lies off the ${side.name} side, which measures ${side.width_in} by ${side.height_in} inches from its top left.`,
    );
  return resized(layer, box);
}

/** New words keep the layer's box, unless they would come out too small to print in it. */
function printable(
  layer: Layer,
  { text }: LayerFields,
  { process }: DesignDocument,
  { studio }: Workbench,
): Layer {
  if (layer.kind !== 'text' || text === undefined) return layer;
  const { letter_in: least, line_in } = studio.looks.processes[process];
  const smallest = Math.min(...setText(layer, studio.fonts, line_in).lines.map(({ size }) => size));
  const wanted = Math.max(1.1 * least, 0.3 * layer.letter_in);
  if (smallest >= wanted || layer.form === 'ring') return layer;
  const { arc, ...flat } = { ...layer, form: layer.arc ? ('straight' as const) : layer.form };
  const limits = {
    width: layer.box.width,
    height: Infinity,
    letter: 1.5 * wanted,
    maxLines: 12,
    reluctance: 1.15,
  };
  const set = measureBlock(flat, limits, studio.fonts);
  return {
    ...flat,
    box: around(centerOf(layer.box), layer.box.width, Math.max(set.height, arc ? 0 : layer.box.height)),
    letter_in: set.letter,
  };
}
