import { isDark, mix, readableOn } from '../color/tones.js';
import type { Canvas, Style } from '../draw/canvas.js';
import { outlined, silhouette } from '../draw/figures.js';
import { at, inset, shortSide } from '../draw/geometry.js';
import { ornament, spots } from '../draw/ornaments.js';
import { colorOf, colorsLeft, cutouts, rings } from '../draw/scenery.js';
import { arch, ellipse, pill, sparkle } from '../draw/shapes.js';
import { clipped, fill, rim, stroke } from '../draw/svg.js';

function backdrop(canvas: Canvas): string {
  const { scene, inks, ground, stage, terrains, allows, pick } = canvas;
  const unit = shortSide(stage);
  const outline = pick('plate', [arch, pill]);
  const { markup, inner } = rings(inset(stage, unit * 0.035), outline, colorsLeft(canvas, 2));
  const asked = scene.palette.length > 0;
  const accent = asked || allows('sun') ? inks.second : undefined;
  const land = cutouts(canvas, inner).map((cutout) => {
    const color =
      cutout.depth === 'sun'
        ? inks.second
        : mix(colorOf(canvas, cutout), inks.paper, scene.scenery.some((part) => part.color) ? 0.1 : 0.6);
    return rim(cutout.d, inks.ink, cutout.terrain === 'space' ? 0 : unit * 0.004) + fill(cutout.d, color);
  });
  // Where a sun is not wanted, the second colour becomes the floor.
  const disc = allows('sun')
    ? ellipse(at(inner, pick('side', [0.27, 0.73]), 0.27), unit * 0.15)
    : ellipse(at(inner, 0.5, 1), inner.w, inner.h * 0.2);
  return [
    ground ? '' : rim(outline(inset(stage, 4)), inks.paper, 4),
    stroke(outline(inset(stage, 6)), ground && isDark(ground) ? inks.paper : inks.ink, 4),
    markup,
    fill(outline(inner), asked ? inks.first : mix(inks.first, inks.paper, 0.5)),
    clipped(
      canvas.id(),
      outline(inner),
      terrains.length > 0 ? land.join('') : accent ? fill(disc, accent) : '',
    ),
  ].join('');
}

export const minimalist: Style = {
  lineArt: true,
  figureShare: 0.64,
  scenic: false,
  overhang: 0,
  lettering: ({ ink, paper }) => [ink, paper],
  ground: ({ ink, paper }, dark) => (dark ? ink : mix(paper, '#ffffff', 0.45)),
  paint(canvas) {
    const { inks, figures, terrains, allows } = canvas;
    const framed = allows('backdrop') || terrains.length > 0;
    const twinkles = framed && allows('stars') && terrains.length === 0 ? spots(canvas, 5, [0.7, 0.76]) : [];
    const markup = [
      framed ? backdrop(canvas) : '',
      ...twinkles.map(({ point, size }) =>
        fill(sparkle(point, size * 0.8), readableOn(inks.first, inks.ink, 2.5)),
      ),
      ornament(canvas, [inks.paper], (d, color) => rim(d, inks.ink, 4) + fill(d, color)),
      ...figures.map((placed) => {
        const body = placed.figure.color ?? inks.paper;
        return silhouette(placed, body, 0) + outlined(canvas, placed, isDark(body) ? inks.paper : inks.ink);
      }),
    ];
    return [{ markup: markup.join('') }];
  },
};
