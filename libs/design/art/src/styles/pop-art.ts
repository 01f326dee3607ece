import { limitTo } from '../color/recolor.js';
import { adjust, cycle, isDark, lighten, withLightness } from '../color/tones.js';
import type { Style } from '../draw/canvas.js';
import { colored, silhouette } from '../draw/figures.js';
import { center, inset, shortSide, times, type Box, type Point } from '../draw/geometry.js';
import { ornament } from '../draw/ornaments.js';
import { colorsLeft, paintLandscape, rings } from '../draw/scenery.js';
import { burst, card, ellipse, rays, rectangle } from '../draw/shapes.js';
import { clipped, fill, rim, shift } from '../draw/svg.js';

const BLACK = '#17141a';

/** Printer's dots that swell away from the middle of the stage. */
function halftone(area: Box, stage: Box): string {
  const step = Math.max(30, Math.sqrt((area.w * area.h) / 1300));
  const columns = Math.ceil(area.w / step) + 1;
  const [cx, cy] = center(stage);
  return times(columns * (area.h / step + 2), (i) => {
    const row = Math.floor(i / columns);
    const point: Point = [area.x + ((i % columns) + (row % 2) / 2) * step, area.y + row * step];
    const away = Math.hypot((point[0] - cx) / stage.w, (point[1] - cy) / stage.h);
    return away > 0.14 ? ellipse(point, step * Math.min(0.3, away * 0.55)) : '';
  }).join('');
}

export const popArt: Style = {
  lineArt: false,
  figureShare: 0.58,
  scenic: false,
  overhang: 20,
  lettering: ({ sky }) => ['#ffffff', withLightness(cycle(sky, 1), 0.88), BLACK],
  ground: ({ ink, third }, dark) => (dark ? ink : third),
  paint(canvas) {
    const { scene, inks, ground, view, stage, figures, terrains, allows, random } = canvas;
    const unit = shortSide(stage);
    const outline =
      terrains.length > 0
        ? card
        : (box: Box): string => burst(box, Math.round((7 * (stage.w + stage.h)) / unit), random('burst'));
    const plate = inset(stage, terrains.length > 0 ? 16 : 0);
    const { markup: hoops, inner } = rings(plate, outline, [
      inks.second,
      inks.second,
      ...colorsLeft(canvas, 2),
    ]);
    const dots = allows('dots')
      ? fill(halftone(inner, stage), lighten(inks.first, isDark(inks.first) ? 0.12 : -0.1))
      : '';
    const picture =
      terrains.length > 0 ? paintLandscape(canvas, inner) : fill(outline(inner), inks.first) + dots;
    const punchy =
      scene.palette.length > 2
        ? limitTo(inks.colors, BLACK, '#ffffff')
        : (color: string) => adjust(color, 1, 0);
    const framed = allows('backdrop') || terrains.length > 0;
    const markup = [
      view && ground && framed
        ? clipped(
            canvas.id(),
            rectangle(view),
            fill(rays(center(stage), view.w + view.h, 18), lighten(ground, isDark(ground) ? 0.05 : -0.05)),
          )
        : '',
      framed
        ? shift(10, 12, rim(outline(plate), BLACK, 8)) +
          rim(outline(plate), BLACK, 8) +
          hoops +
          rim(outline(inner), BLACK, 5)
        : '',
      framed ? clipped(canvas.id(), outline(inner), picture) : '',
      ornament(canvas, ['#ffffff', inks.second, inks.third], (d, color) => rim(d, BLACK, 7) + fill(d, color)),
      ...figures.map(
        (figure) => shift(10, 12, silhouette(figure, BLACK, 22)) + silhouette(figure, '#ffffff', 22),
      ),
      ...figures.map((figure) => silhouette(figure, BLACK, 11) + colored(canvas, figure, punchy)),
    ];
    return [{ markup: markup.join('') }];
  },
};
