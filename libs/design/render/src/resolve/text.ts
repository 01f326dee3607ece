import { contrast } from '#design/art';
import type { Paint, TextLayer } from '#design/contracts';
import { boundsOf, common, grow, holds, rectangle, subtract, translate, type Path } from '#design/geometry';
import { colorOf, LEGIBLE } from '#design/layouts';
import { OUTLINE_REACH, setText, SHADOW_REACH } from '#design/text';
import type { SetWords } from '../display-list.js';
import { sturdy, worn, type Coat, type Easel } from './coats.js';

const HEART_RED = '#dc2f3e';

/** A text layer's shadow, outline, letters and trim, from back to front. */
export function resolveText(layer: TextLayer, easel: Easel): { coats: Coat[]; words: SetWords } {
  const { document, studio, limits } = easel;
  const { palette, wishes } = document;
  const { lines, trim, missing } = setText(layer, studio.fonts, limits.line_in);
  const size = Math.min(...lines.map((line) => line.size));
  const isAlike = (a: Paint, b: Paint): boolean => colorOf(a, palette) === colorOf(b, palette);
  const redShows = wishes.ink_limit === null && contrast(HEART_RED, palette.ground) >= LEGIBLE;
  const heartPaint =
    layer.paint === 'ground'
      ? 'ground'
      : redShows
        ? HEART_RED
        : contrast(palette.accent, palette.ground) >= LEGIBLE
          ? 'accent'
          : layer.paint;

  const letters = lines.flatMap(({ letters, hearts }, at): Coat[] => [
    {
      paint: layer.line_paints?.[at % layer.line_paints.length] ?? layer.paint,
      path: sturdy(letters, size, easel),
    },
    { paint: heartPaint, path: hearts },
  ]);
  const all = letters.flatMap(({ path }) => path);
  const hasSwash = layer.trim?.kind === 'swash';
  const body = hasSwash ? [...all, ...trim] : all;
  const corners = studio.fonts.face(layer.font).entry.kind === 'varsity' ? 'sharp' : 'round';
  // In the letters' own ink, an outline or a shadow only shows across a gap.
  const parted = (path: Path, from: Path, paint: Paint, gap: number): Path =>
    letters.some((coat) => coat.path.length > 0 && isAlike(coat.paint, paint))
      ? subtract(path, grow(from, gap, corners))
      : path;

  // A full outline would clog the narrow openings of condensed letters.
  const edge = OUTLINE_REACH * size * (layer.condensed ?? 1);
  const behind: Coat[] = [];
  const grown = layer.outline === null ? body : grow(body, edge * (size > 2.5 ? 0.6 : 0.9), corners);
  // The mitre of a sharp corner can reach further than the outline is wide.
  const outlined =
    grown === body || holds(layer.box, boundsOf(grown), 0.01) ? grown : common(grown, rectangle(layer.box));
  if (layer.shadow !== null) {
    const reach = SHADOW_REACH * size;
    const cast = [0.35, 0.7, 1].flatMap((share) => translate(outlined, 0.75 * reach * share, reach * share));
    behind.push({ paint: layer.shadow, path: parted(cast, outlined, layer.shadow, reach * 0.45) });
  }
  if (layer.outline !== null)
    behind.push({
      paint: layer.outline,
      path: parted(outlined, body, layer.outline, edge * (size > 2.5 ? 0.3 : 0.45)),
    });

  const coats = [...behind, ...letters, ...(layer.trim ? [{ paint: layer.trim.paint, path: trim }] : [])];
  const shown = coats.filter(({ path }) => path.length > 0);
  return {
    coats: layer.worn ? worn(shown, Math.min(0.085, size * 0.07), layer.id, easel) : shown,
    words: { layer: layer.id, path: all, letter_in: size, missing },
  };
}
