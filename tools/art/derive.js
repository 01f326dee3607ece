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
    alpha[i] = rgba[p + 3];
    tone[i] = 0.3 * rgba[p] + 0.59 * rgba[p + 1] + 0.11 * rgba[p + 2];
    const step = Math.max(
      change(p - 4, p + 4),
      change(p - row, p + row),
      change(p - row - 4, p + row + 4),
      change(p - row + 4, p + row - 4),
    );
    edges[i] = ramp(Math.sqrt(step), edge * 0.85, edge * 1.15) * 255;
  }
  return { alpha, tone, edges };
}

/** The pixels on one side of a tone. */
function beyond({ size, blank, despeckle }, { alpha, tone }, level, sign, least) {
  const mask = blank();
  for (let i = 0; i < size; i++) if (alpha[i] > 127) mask[i] = ramp((tone[i] - level) * sign, -3, 3) * 255;
  return despeckle(mask, least);
}

/** Ink everywhere but on `bare`, which keeps a rim. Lines are cut in the ink and drawn on the bare. */
async function cut(
  { size, blank, blur, despeckle, rings },
  { alpha, edges },
  bare,
  inside,
  { line, faint, speck },
) {
  const nearBare = await blur(bare, line * 0.8);
  // Where ink already meets cloth, a line would only make the detail heavier.
  const inner = blank();
  for (let i = 0; i < size; i++) if (nearBare[i] < 12 || nearBare[i] > 243) inner[i] = edges[i];
  const lines = await blur(inner, line);
  const ink = blank();
  for (let i = 0; i < size; i++) {
    if (alpha[i] === 0) continue;
    const [stroke, share] = [ramp(lines[i], faint * 0.5, faint * 1.5), bare[i] / 255];
    const rim = nearBare[i] > 4 ? 1 - ramp(inside[i], 218, 234) : 0;
    ink[i] = alpha[i] * Math.max(share * stroke + (1 - share) * (1 - stroke), rim);
  }
  return rings(despeckle(await blur(ink, line * 0.45), speck));
}

const FINE = { line: 0.7, faint: 36, speck: 2.6 };
const COARSE = { line: 1.25, faint: 30, speck: 9 };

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

  const coarse = grid(3);
  const rough = await measure(coarse, body, edge * 1.5);
  const marks = beyond(coarse, rough, deep, -1, 6);
  // Bold art stays solid, so only small dark marks are cut out of it.
  coarse.eachPatch(marks, (patch, area, isDeep) => {
    if (isDeep && area > 1900) for (const at of patch) marks[at] = 0;
  });
  return {
    whole: fine.rings(picture.alpha),
    light: await cut(fine, picture, pales, inside, FINE),
    dark: await cut(fine, picture, deeps, inside, FINE),
    bold: await cut(coarse, rough, marks, await coarse.blur(rough.alpha, 2.8), COARSE),
  };
}
