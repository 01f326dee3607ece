import type { Side, TextLayer } from '#design/contracts';
import { centerOf, fitInside, touch, type Box } from '#design/geometry';
import { arcExtent } from '#design/text';

/** What is kept clear under an arch, in the height of its letters, unless the design itself keeps less. */
const CLEARANCE = 0.15;

/** A line may be tucked in between the ends of an arch. This tells whether it would stay clear of them in another box. */
export function clearOfArches(layer: TextLayer, { layers }: Side): (box: Box) => boolean {
  const checks = layers.flatMap((arch) => {
    if (arch.kind !== 'text' || arch.form !== 'arch' || !arch.arc || arch.arc.degrees <= 0) return [];
    const band = fitInside(arch.box, arcExtent(arch.arc));
    if (band.y >= layer.box.y || !touch(band, layer.box)) return [];
    const radius = band.width / arcExtent(arch.arc).width;
    const inner = radius * (1 - arch.arc.band);
    const [middle] = centerOf(band);
    const roomOver = ({ x, y, width }: Box): number => {
      const reach = Math.max(middle - x, x + width - middle);
      return y - band.y - Math.min(band.height, radius - Math.sqrt(Math.max(0, inner ** 2 - reach ** 2)));
    };
    const least = Math.min(roomOver(layer.box), CLEARANCE * arch.letter_in) - 0.001;
    return (box: Box) => roomOver(box) >= least;
  });
  return (box) => checks.every((isClear) => isClear(box));
}
