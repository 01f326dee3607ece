import { clamp, hexOf, hueTurn, isGrey, mix, toneOf } from '../color/tones.js';

export type ColorMap = (color: string) => string;

/** Applies a map to every colour in a drawing's markup. */
function mapColors(body: string, map: ColorMap): string {
  const mapped = new Map<string, string>();
  return body.replace(
    /(fill|stroke|stop-color)="(#[0-9a-f]{3,6})"/gi,
    (_, attribute: string, color: string) => {
      const result = mapped.get(color) ?? map(color);
      mapped.set(color, result);
      return `${attribute}="${result}"`;
    },
  );
}

/** A copy of a drawing in other colours. It gets its own ids, so that two copies do not share their gradients. */
export const repaint = (body: string, idPrefix: string, map: ColorMap): string =>
  mapColors(body, map).replace(/\bid="|url\(#|href="#/g, (start) => start + idPrefix);

/** Moves the main colour and its shades to a new colour. Eyes, bellies and beaks keep theirs. */
export function dye(main: string, target: string): ColorMap {
  const from = toneOf(main);
  const to = toneOf(target);
  // Pure black or white would leave no room for shading.
  const lightness = clamp(to.l, 0.3, 0.96);
  return (color) => {
    const { l, c, h } = toneOf(color);
    const belongs = isGrey(main)
      ? c < 0.06 && Math.abs(l - from.l) < (from.l < 0.5 ? 0.13 : 0.24)
      : c > Math.min(0.05, from.c * 0.5) && Math.abs(hueTurn(from.h, h)) < 42 && Math.abs(l - from.l) < 0.3;
    if (!belongs) return color;
    return hexOf({ l: lightness + (l - from.l) * 0.65, c: to.c, h: to.h });
  };
}

/** Pulls every colour to the nearest hue of a palette, as a print with few inks would. */
export function limitTo(palette: string[], ink: string, paper: string): ColorMap {
  const hues = palette.filter((color) => !isGrey(color)).map(toneOf);
  return (color) => {
    const { l, c, h } = toneOf(color);
    if (c < 0.04 || hues.length === 0) return mix(ink, paper, clamp((l - 0.3) / 0.62, 0, 1));
    const near = hues.reduce((a, b) => (Math.abs(hueTurn(h, b.h)) < Math.abs(hueTurn(h, a.h)) ? b : a));
    const drift = clamp(hueTurn(near.h, h), -12, 12);
    return hexOf({
      l: l + clamp(near.l - l, -0.04, 0.04),
      c: Math.min(c * 1.1, near.c * 1.15),
      h: near.h + drift,
    });
  };
}
