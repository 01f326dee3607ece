// Makes stencils of colour drawings, as a block cutter would: solid, with lines cut where the colours meet.
import { grid } from './fields.js';

const ramp = (value, from, to) => Math.max(0, Math.min(1, (value - from) / (to - from)));

/** Each pixel's cover and tone, and whether colours that differ by more than `edge` meet there. */
async function measure({ side, size, blank, render }, body, edge) {
  const rgba = await render(body);
  const [alpha, tone, edges] = [blank(), blank(), blank()];
  const change = (a, b) =>
    rgba[a + 3] > 200 && rgba[b + 3] > 200
      ? (0.5 * (rgba[a] - rgba[b]) ** 2 +
          (rgba[a + 1] - rgba[b + 1]) ** 2 +
          0.3 * (rgba[a + 2] - rgba[b + 2]) ** 2) /
        1.8
      : 0;
  const row = 4 * side;
  for (let i = side + 1; i < size - side - 1; i++) {
    const p = 4 * i;
    if (rgba[p + 3] === 0) continue;
    // Steam and shadows are see-through, and are left out.
    alpha[i] = ramp(rgba[p + 3], 110, 255) * 255;
    tone[i] = 0.3 * rgba[p] + 0.59 * rgba[p + 1] + 0.11 * rgba[p + 2];
    const slope = change(p - 4, p + 4) + change(p - row, p + row);
    if (slope < 9) continue;
    // The whole step decides whether there is a line, and the slope's share of it keeps every line equally wide.
    const step = Math.max(
      change(p - 8, p + 8),
      change(p - 2 * row, p + 2 * row),
      change(p - 2 * row - 8, p + 2 * row + 8),
      change(p - 2 * row + 8, p + 2 * row - 8),
    );
    if (step > edge ** 2) edges[i] = Math.sqrt(slope / step) * 255;
  }
  return { alpha, tone, edges };
}

/** The rarest tone near a wanted one. A flat colour right at the divide would be neither ink nor cloth. */
function divide({ alpha, tone }, wanted) {
  const counts = new Array(256).fill(0);
  for (let i = 0; i < tone.length; i++) if (alpha[i] > 127) counts[tone[i]]++;
  const cost = (level) =>
    counts.slice(level - 3, level + 4).reduce((a, b) => a + b, 0) + 120 * Math.abs(level - wanted);
  return [0, 2, -2, 4, -4, 6, -6, 8, -8]
    .map((by) => Math.max(3, wanted + by))
    .reduce((a, b) => (cost(b) < cost(a) ? b : a));
}

/** The pixels on one side of a tone. */
function beyond({ size, blank, despeckle }, { alpha, tone }, wanted, sign, least) {
  const level = divide({ alpha, tone }, wanted);
  const mask = blank();
  for (let i = 0; i < size; i++) if (alpha[i] > 127) mask[i] = ramp((tone[i] - level) * sign, -3, 3) * 255;
  return despeckle(mask, least);
}

/** Ink everywhere but on `bare`, which keeps a rim. Lines are cut in the ink and drawn on the bare. */
async function cut({ size, blank, blur, despeckle, rings }, { alpha, edges }, bare, inside) {
  const nearBare = await blur(bare, 0.45);
  // Where ink already meets cloth, a line would only make the detail heavier.
  const inner = blank();
  for (let i = 0; i < size; i++) if (nearBare[i] < 12 || nearBare[i] > 243) inner[i] = edges[i];
  const lines = await blur(inner, 0.7);
  const ink = blank();
  for (let i = 0; i < size; i++) {
    if (alpha[i] === 0) continue;
    const [stroke, share] = [ramp(lines[i], 10, 38), bare[i] / 255];
    const rim = nearBare[i] > 4 ? 1 - ramp(inside[i], 218, 234) : 0;
    ink[i] = alpha[i] * Math.max(share * stroke + (1 - share) * (1 - stroke), rim);
  }
  return rings(despeckle(await blur(ink, 0.36), 3));
}

/**
 * The rings of a drawing's forms. On light cloth, tones above `pale` are left bare; on dark cloth, those below
 * `deep`. Colours that differ by more than `edge` get a line between them. All three run from 0 to 255.
 */
export async function derive(body, { pale = 215, deep = 72, edge = 34 } = {}) {
  const fine = grid(5);
  const picture = await measure(fine, body, edge);
  const inside = await fine.blur(picture.alpha, 1.7);
  const [pales, deeps] = [beyond(fine, picture, pale, 1, 3), beyond(fine, picture, deep, -1, 1.5)];

  // A dark stripe on solid ink would get a line on each side, so it is cut out whole. Pupils are too short for this.
  const [thickness, nearPale] = [await fine.blur(deeps, 1.7), await fine.blur(pales, 0.7)];
  fine.eachPatch(deeps, (patch, area, isDeep) => {
    if (!isDeep || area < 22) return;
    const isThin = patch.every((at) => thickness[at] < Math.min(235, 130 + area * 1.2));
    const count = (test) => patch.reduce((sum, at) => sum + (test(at) ? 1 : 0), 0) / patch.length;
    if (isThin && count((at) => nearPale[at] > 20) < 0.12 && count((at) => inside[at] < 230) < 0.25)
      for (const at of patch) pales[at] = 255;
  });

  return {
    whole: fine.rings(picture.alpha),
    light: await cut(fine, picture, pales, inside),
    dark: await cut(fine, picture, deeps, inside),
  };
}
