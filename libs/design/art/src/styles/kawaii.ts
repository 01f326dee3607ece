import { cycle, isDark, mix, readableOn, withLightness } from '../color/tones.js';
import type { Style } from '../draw/canvas.js';
import { colored, silhouette } from '../draw/figures.js';
import { at, inset, shortSide, times, type Box } from '../draw/geometry.js';
import { ornament, spots } from '../draw/ornaments.js';
import { colorsLeft, paintLandscape, rings } from '../draw/scenery.js';
import { ellipse, heart, pill, rays, scallop, sparkle } from '../draw/shapes.js';
import { clipped, fill, rim } from '../draw/svg.js';

const WHITE = '#ffffff';
const BORDER = 22;

export const kawaii: Style = {
  lineArt: false,
  figureShare: 0.66,
  scenic: false,
  overhang: 18,
  lettering: ({ land, second }) => [readableOn(WHITE, land, 4), second, WHITE],
  ground: ({ ink, first }, dark) => (dark ? ink : withLightness(first, 0.94, 0.03)),
  paint(canvas) {
    const { inks, stage, figures, round, terrains, allows, pick } = canvas;
    const unit = shortSide(stage);
    const bumps = Math.round((pick('bumps', [6, 8]) * (stage.w + stage.h)) / unit);
    const outline = round ? pill : (box: Box): string => scallop(box, bumps);
    const plate = inset(stage, 10);
    const framed = allows('backdrop') || terrains.length > 0;
    const { markup: hoops, inner } = rings(plate, outline, [inks.second, ...colorsLeft(canvas, 2)]);
    const pale = mix(inks.first, WHITE, 0.35);
    const step = unit / 9;
    const columns = Math.ceil(inner.w / step) + 1;
    const polka = times(columns * (inner.h / step + 1), (i) => {
      const row = Math.floor(i / columns);
      return ellipse([inner.x + ((i % columns) + (row % 2) / 2) * step, inner.y + row * step], step * 0.15);
    });
    const pattern =
      allows('dots') && pick('pattern', [true, false])
        ? polka.join('')
        : allows('sun')
          ? rays(at(inner, 0.5, 0.5), inner.w + inner.h, 12)
          : '';
    const picture =
      terrains.length > 0
        ? paintLandscape(canvas, inner)
        : fill(outline(inner), inks.first) + fill(pattern, pale);
    const deep = readableOn(WHITE, inks.land, 4);
    const charms = (framed ? spots(canvas, 10, [0.68, 0.76]) : []).map(({ point, size }, i) => {
      const d =
        i % 2 ? allows('hearts') && heart(point, size * 1.1) : allows('stars') && sparkle(point, size * 1.3);
      return d ? rim(d, WHITE, 5) + fill(d, cycle([inks.second, deep], i)) : '';
    });

    // The die cut: one white border round everything, with a faint edge so that it shows on white.
    const cut = (color: string, grow: number): string =>
      [
        framed ? rim(outline(plate), color, BORDER + grow) : '',
        ...figures.map((figure) => silhouette(figure, color, BORDER + grow)),
      ].join('');
    const line = withLightness(inks.land, 0.33, 0.05);
    const markup = [
      cut(mix(line, WHITE, 0.72), 4),
      cut(WHITE, 0),
      framed ? hoops + clipped(canvas.id(), outline(inner), picture) : '',
      ...charms,
      ornament(canvas, [WHITE, deep, inks.second], (d, petal) => rim(d, line, 5) + fill(d, petal)),
      ...figures.map((figure) => silhouette(figure, WHITE, 22)),
      ...figures.map(
        (figure) =>
          silhouette(figure, line, 8) +
          colored(canvas, figure, (tone) => (isDark(tone) ? tone : mix(tone, WHITE, 0.12))),
      ),
    ];
    return [{ markup: markup.join('') }];
  },
};
