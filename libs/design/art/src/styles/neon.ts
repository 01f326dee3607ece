import { cycle, hexOf, isDark, isGrey, mix, toneOf, withLightness } from '../color/tones.js';
import type { Canvas, Style } from '../draw/canvas.js';
import { outlined, silhouette } from '../draw/figures.js';
import { inset, type Box } from '../draw/geometry.js';
import { ornament, spots } from '../draw/ornaments.js';
import { colorsLeft, cutouts } from '../draw/scenery.js';
import { card, pill, shield, sparkle } from '../draw/shapes.js';
import { clipped, fill, filtered, rim, stroke } from '../draw/svg.js';

const GLOW =
  '<feGaussianBlur stdDeviation="20" result="wide"/><feGaussianBlur in="SourceGraphic" stdDeviation="6" result="tight"/><feMerge><feMergeNode in="wide"/><feMergeNode in="tight"/></feMerge>';

/** The colour as a lit tube, which cannot be dark. */
function lit(color: string): string {
  const { l, c, h } = toneOf(color);
  return isGrey(color) ? '#f2f2f7' : hexOf({ l: Math.max(l, 0.62), c: c * 1.25, h });
}

const night = (land: string): string => withLightness(land, 0.17, 0.035);
const hot = (color: string): string => mix(color, '#ffffff', 0.7);

/** Every tube of the sign: with its white-hot core, or without it as the source of the glow. */
function sign(canvas: Canvas, outline: (box: Box) => string, dark: string, cores: boolean): string {
  const { scene, inks, stage, figures, terrains, allows } = canvas;
  const [first, second, third] = [lit(inks.first), lit(inks.second), lit(inks.third)];
  const tube = (d: string, color: string, width: number): string =>
    stroke(d, color, width) + (cores ? stroke(d, hot(color), width * 0.3) : '');
  // The frames carry the colours beyond the subject's, so a palette keeps them.
  const frames =
    allows('backdrop') || scene.palette.length > 1
      ? [second, ...colorsLeft(canvas, figures.length > 0 ? 2 : 0).map(lit)]
      : [];
  const inner = inset(stage, frames.length * 24 - 10);
  const land = cutouts(canvas, inner).map(({ d, depth, terrain }) => {
    const own = scene.scenery.find((part) => part.terrain === terrain)?.color;
    const usual =
      depth === 'sun' || depth === 'light' ? third : figures.length > 0 || depth === 'near' ? second : first;
    return rim(d, own ? lit(own) : usual, terrain === 'space' ? 2.5 : 8) + fill(d, dark);
  });
  const twinkles = allows('stars') && terrains.length === 0 ? spots(canvas, 7, [0.72, 0.78]) : [];
  return [
    land.length > 0 ? clipped(canvas.id(), outline(inner), land.join('')) : '',
    ...frames.map((color, i) => tube(outline(inset(stage, 14 + i * 24)), color, 14)),
    ...twinkles.map(({ point, size }) => tube(sparkle(point, size), third, 6)),
    ornament(canvas, [first, third], (d, color) => tube(d, color, 9)),
    ...figures.map((placed, i) => {
      const { figure } = placed;
      const color = figure.color
        ? lit(figure.color)
        : cycle([first, third, second], scene.figures.indexOf(figure));
      const cover = i > 0 || land.length > 0 ? silhouette(placed, dark, 6) : '';
      return (
        cover +
        outlined(canvas, placed, color, 3.5) +
        (cores && placed.line ? outlined(canvas, placed, mix(color, '#ffffff', 0.6)) : '')
      );
    }),
  ].join('');
}

export const neon: Style = {
  lineArt: true,
  figureShare: 0.62,
  scenic: false,
  overhang: 36,
  lettering: ({ second, third, first }) => [second, third, first].map(lit),
  ground: ({ land }) => night(land),
  paint(canvas) {
    const { inks, ground, stage, view, figures, pick, id } = canvas;
    const outline = figures.length > 0 ? pick('plate', [pill, shield, card]) : card;
    // Light needs darkness, and a glow cannot fade into cloth, so unless a dark sheet is printed the sign hangs on a board.
    const dark = view && ground !== null && isDark(ground) ? ground : null;
    const wall = dark ?? night(inks.land);
    const board = outline(inset(stage, -36));
    const glow = filtered(id(), inset(stage, -60), GLOW, sign(canvas, outline, wall, false));
    return [
      { markup: dark ? '' : fill(board, wall) },
      { kind: 'soft', markup: dark ? glow : clipped(id(), board, glow) },
      { markup: sign(canvas, outline, wall, true) },
    ];
  },
};
