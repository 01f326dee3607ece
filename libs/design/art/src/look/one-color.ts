import { isAccessory, type Scene } from '#design/contracts';
import { mix, toneOf, withLightness } from '../color/tones.js';

type Colored = Pick<Scene, 'palette' | 'figures'>;

/**
 * A palette of one colour means the subject too: "a dragon in purple" is not a green dragon. The palette then
 * gains a tint for the backdrop, on which the subject would otherwise vanish.
 */
export function inOneColor(palette: Colored['palette'], figures: Colored['figures']): Colored {
  const [only] = palette;
  const lead = figures.find((figure) => !isAccessory(figure));
  if (only === undefined || palette.length > 1 || !lead || (lead.color ?? only) !== only)
    return { palette, figures };
  const tint = toneOf(only).l < 0.92 ? mix(only, '#ffffff', 0.62) : withLightness(only, 0.55);
  return {
    palette: [tint, only],
    figures: figures.map((figure) => (figure === lead ? { ...figure, color: only } : figure)),
  };
}
