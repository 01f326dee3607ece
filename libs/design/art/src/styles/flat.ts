import { cycle, mix, readableOn, withLightness } from '../color/tones.js';
import type { Canvas, Style } from '../draw/canvas.js';
import { colored, silhouette } from '../draw/figures.js';
import { at, inset, shortSide, times, type Box } from '../draw/geometry.js';
import { laurels, ornament, spots, type Spot } from '../draw/ornaments.js';
import { colorsLeft, paintLandscape, rings } from '../draw/scenery.js';
import { arch, blob, ellipse, pill, sparkle } from '../draw/shapes.js';
import { clipped, fill, rim, stroke } from '../draw/svg.js';

function backdrop(canvas: Canvas): string {
  const { inks, stage, terrains, round, allows, pick, random } = canvas;
  const unit = shortSide(stage);
  if (terrains.length > 0) {
    const outline = pick('plate', [pill, arch]);
    const { markup, inner } = rings(stage, outline, colorsLeft(canvas, 6));
    return markup + clipped(canvas.id(), outline(inner), paintLandscape(canvas, inner));
  }
  if (!allows('backdrop')) return '';
  const organic = (box: Box): string => blob(box, random('blob'));
  const outline = round ? pill : pick('plate', [organic, pill, arch]);
  const { markup, inner } = rings(inset(stage, unit * 0.02), outline, colorsLeft(canvas, 2));
  const isSquarish = stage.w < stage.h * 1.5 && stage.h < stage.w * 1.5;
  const wreathed = allows('leaves') && outline !== arch && isSquarish && random('laurels')() < 0.1;
  const side = pick('side', [0.05, 0.95]);
  const patches =
    fill(
      blob(
        { ...inner, x: inner.x + inner.w * (side - 0.5), y: inner.y + inner.h * 0.58 },
        random('patch'),
        0.25,
      ),
      inks.second,
    ) + fill(ellipse(at(inner, 0.5, 0.46), unit * 0.34), mix(inks.first, inks.paper, 0.4));
  // A long backdrop gets ripples that spread from the subject, so that its ends are not empty.
  const ripples = times((Math.max(stage.w, stage.h) / unit - 1.4) * 3.4, (i) =>
    stroke(
      ellipse(at(inner, 0.5, 0.46), unit * (0.52 + i * 0.2)),
      mix(inks.first, inks.paper, 0.25),
      unit * 0.09,
    ),
  );
  const leaves = laurels(inset(stage, unit * 0.02));
  return [
    markup,
    fill(outline(inner), inks.first),
    clipped(canvas.id(), outline(inner), ripples.join('') + patches),
    wreathed
      ? rim(leaves, inks.paper, unit * 0.006) + fill(leaves, readableOn(inks.paper, inks.land, 4.5))
      : '',
  ].join('');
}

export const flat: Style = {
  lineArt: false,
  figureShare: 0.66,
  scenic: false,
  overhang: 0,
  lettering: ({ land, colors }) => [land, ...colors],
  ground: ({ ink, paper, first }, dark) => (dark ? ink : mix(paper, withLightness(first, 0.96, 0.02), 0.5)),
  paint(canvas) {
    const { inks, stage, figures, terrains, allows } = canvas;
    const aboveWreath = ({ point }: Spot): boolean =>
      stage.w > stage.h * 1.5 || point[1] < stage.y + stage.h * 0.45;
    const confetti = (terrains.length === 0 ? spots(canvas, 13, [0.72, 0.84]).filter(aboveWreath) : []).map(
      ({ point, size }, i) => {
        if (i % 2)
          return allows('dots')
            ? fill(ellipse(point, size * 0.35), cycle([inks.paper, inks.land], i >> 1))
            : '';
        return allows('stars') ? fill(sparkle(point, size * 1.15), inks.paper) : '';
      },
    );
    const markup = [
      ...(terrains.length === 0 && !allows('backdrop') ? [] : [backdrop(canvas), ...confetti]),
      ornament(canvas, [inks.paper, inks.land, inks.second], (d, color) => fill(d, color)),
      ...figures.map((figure) => silhouette(figure, inks.paper, 11) + colored(canvas, figure)),
    ];
    return [{ markup: markup.join('') }];
  },
};
