import { measureTransparency } from '#ai/imaging';
import { pictureLayers } from '../../../present/pictures.js';
import type { PixelLimits } from '../../gates-config.js';
import { met, missed, type Observation } from '../../score.js';
import type { Specimen } from '../specimen.js';

const NOT_TRANSPARENT = missed(
  'background',
  'not_transparent',
  'The background is not transparent, as the product needs.',
);

/** Whether the design is cut out, or fills its page, as its product needs. */
export function background({ generation, picture }: Specimen, limits: PixelLimits): Observation[] {
  const { design, document, cloth } = generation;
  const fromProvider = document ? pictureLayers(document).filter(({ source }) => source === 'provider') : [];
  if (document?.wishes.transparent && fromProvider.some(({ cut_out }) => !cut_out)) return [NOT_TRANSPARENT];
  // The preview shows the cloth, and so says nothing of what is printed behind the design.
  if (cloth !== null) return [{ inapplicable: 'background' }];

  const { clear, solidBorder } = measureTransparency(picture);
  // Artwork may fill an opaque picture to its edges, so only a cut-out design has margins to keep.
  if (!design.transparent)
    return [
      clear < 0.5
        ? met('background')
        : missed('background', 'not_opaque', 'The picture has no background.', 0.4),
    ];
  if (clear < limits.min_clear_share) return [NOT_TRANSPARENT];
  if (solidBorder <= limits.max_solid_border) return [met('background')];
  return [met('background'), missed('product_readiness', 'margins', 'The artwork runs off the edge.', 0.4)];
}
