import { limitTo } from '../color/recolor.js';
import { cycle, mix } from '../color/tones.js';
import type { Canvas, Style } from '../draw/canvas.js';
import { colored, silhouette } from '../draw/figures.js';
import { at, inset, shortSide, times, type Box } from '../draw/geometry.js';
import { isBare, ornament, spots } from '../draw/ornaments.js';
import { bands, colorsLeft, paintLandscape, rings } from '../draw/scenery.js';
import { arch, ellipse, pill, rays, rectangle, shield, sparkle } from '../draw/shapes.js';
import { clipped, fill, rim } from '../draw/svg.js';

/** The sunset of an old surf shirt: stripes with gaps that widen towards the foot. */
function stripes({ inks }: Canvas, box: Box): string {
  const colors = [...inks.sky, inks.land, mix(inks.land, inks.ink, 0.35)];
  const gaps = colors.slice(1).map((_, i) => {
    const h = box.h * (0.006 + i * 0.003);
    return rectangle({ ...box, y: box.y + (box.h * (i + 1)) / colors.length - h / 2, h });
  });
  return bands(box, colors) + fill(gaps.join(''), inks.ink);
}

function sunburst({ inks }: Canvas, box: Box): string {
  return (
    fill(rectangle(box), cycle(inks.sky, 3)) +
    fill(rays(at(box, 0.5, 0.48), box.w + box.h, 14), cycle(inks.sky, 1))
  );
}

/** Rings that spread from the sun, darkening outwards. */
function halo({ inks }: Canvas, box: Box): string {
  const step = Math.max(box.w * 0.085, box.h * 0.07);
  const discs = inks.sky.map((color, i) =>
    fill(ellipse(at(box, 0.5, 0.46), shortSide(box) * 0.3 + step * (i + 0.6)), color),
  );
  return fill(rectangle(box), cycle(inks.sky, inks.sky.length - 1)) + discs.reverse().join('');
}

/** Specks of bare paper, as on a shirt that has been washed for years. */
function wear({ inks, random }: Canvas, box: Box): string {
  const next = random('wear');
  const specks = times((box.w * box.h) / 1700, () =>
    ellipse(at(box, next(), next()), next(0.6, 2.2), next(0.6, 1.8)),
  );
  return fill(specks.join(''), inks.paper, 0.4);
}

function badge(canvas: Canvas): string {
  const { inks, stage, terrains, round, allows, pick } = canvas;
  const outline = round ? pick('plate', [pill, arch]) : pick('plate', [pill, arch, shield]);
  const sky = allows('sun') && !terrains.includes('sunset') ? pick('sky', [sunburst, halo, null]) : null;
  const edge = shortSide(stage) * 0.014;
  const { markup, inner } = rings(inset(stage, edge * 2.4), outline, colorsLeft(canvas, sky ? 2 : 6));
  const picture =
    terrains.length > 0
      ? paintLandscape(canvas, inner, sky?.(canvas, inner))
      : sky
        ? sky(canvas, inner) +
          bands({ ...inner, y: inner.y + inner.h * 0.72, h: inner.h * 0.28 }, [
            inks.land,
            mix(inks.land, inks.ink, 0.3),
            mix(inks.land, inks.ink, 0.6),
          ])
        : stripes(canvas, inner);
  const worn = allows('dots') ? wear(canvas, inner) : '';
  return [
    rim(outline(inset(stage, edge)), inks.ink, edge),
    fill(outline(inset(stage, edge)), inks.paper),
    rim(outline(inset(stage, edge * 2.4)), inks.ink, edge * 0.4),
    markup,
    clipped(canvas.id(), outline(inner), picture + worn),
  ].join('');
}

export const retro: Style = {
  lineArt: false,
  figureShare: 0.7,
  scenic: true,
  overhang: 0,
  lettering: ({ sky, land, paper }) => [cycle(sky, 3), land, paper, cycle(sky, 1)],
  ground: ({ ink, paper, sky }, dark) => (dark ? ink : mix(paper, cycle(sky, 0), 0.22)),
  paint(canvas) {
    const { scene, inks, figures, terrains, allows } = canvas;
    const faded =
      scene.palette.length > 1
        ? limitTo(inks.colors, inks.ink, inks.paper)
        : (color: string) => mix(color, '#c98a4b', 0.12);
    const twinkles =
      allows('stars') && allows('backdrop') && terrains.length === 0 && !isBare(canvas)
        ? spots(canvas, 7, [0.74, 0.8])
        : [];
    const markup = [
      allows('backdrop') || terrains.length > 0 ? badge(canvas) : '',
      ...twinkles.map(({ point, size }) => fill(sparkle(point, size * 1.2), inks.paper)),
      ornament(
        canvas,
        [inks.paper, inks.land, inks.first],
        (d, color) => rim(d, inks.ink, 7) + fill(d, color),
      ),
      ...figures.map((figure) => silhouette(figure, inks.paper, 17)),
      ...figures.map((figure) => silhouette(figure, inks.ink, 8) + colored(canvas, figure, faded)),
    ];
    return [{ markup: markup.join('') }];
  },
};
