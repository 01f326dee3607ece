import type { Layer, Side } from '#design/contracts';
import { holds } from '#design/geometry';

/** A monogram's large letter is that of the name which runs across it. `wanted` has the new words, by layer. */
export function withInitial(
  layer: Extract<Layer, { kind: 'shape' }>,
  { layers }: Side,
  wanted: Map<string, string>,
): Layer {
  const name = layers.find(({ id, box }) => wanted.has(id) && holds(layer.box, box, 0.01));
  const letter = /\p{L}/u.exec((wanted.get(name?.id ?? '') ?? '').replace(/^the /i, '').toUpperCase())?.[0];
  return layer.initial && letter ? { ...layer, initial: { ...layer.initial, letter } } : layer;
}
