import { measureEdges } from '#ai/imaging';
import type { PixelLimits } from '../../gates-config.js';
import { met, missed, type Observation } from '../../score.js';
import type { Specimen } from '../specimen.js';

/** A provider's faults are looked for in its own picture, since good lettering beside it would hide them. */
export function sharpness({ generation, picture, drawn }: Specimen, limits: PixelLimits): Observation[] {
  const { detail, sharpness } = measureEdges(drawn ?? picture);
  if (detail < limits.min_detail) return [missed('technical', 'blank', 'The picture is blank.')];
  // Shapes are sharp at any size, and a customer's photo is as sharp as they sent it.
  if (generation.document && !drawn) return [met('technical')];
  if (sharpness < limits.min_sharpness)
    return [missed('technical', 'blurred', 'The picture is blurred.', Math.min(sharpness, 0.4))];
  return [met('technical', Math.min(1, 0.8 + sharpness - limits.min_sharpness))];
}

/** Whether a new picture came in the size that was ordered. */
export function shape(
  { generation: { design, document, ordered_size }, picture, drawn }: Specimen,
  limits: PixelLimits,
): Observation[] {
  const ordered = document ? ordered_size : design.dimensions;
  if (!ordered) return [];
  const { width, height } = (drawn ?? picture).original;
  const shapeError = Math.abs(width / height / (ordered.width / ordered.height) - 1);
  const tooSmall = width < ordered.width * (1 - limits.max_shape_error);
  if (shapeError <= limits.max_shape_error && !tooSmall) return [met('product_readiness')];
  const detail = `The picture is ${width}×${height}, not ${ordered.width}×${ordered.height}.`;
  return [missed('product_readiness', 'wrong_size', detail, 0.2)];
}
