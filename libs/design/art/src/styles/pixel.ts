import { cycle, mix, withLightness } from '../color/tones.js';
import type { Canvas, Style } from '../draw/canvas.js';
import { colored, inPlace } from '../draw/figures.js';
import { inset, times, type Box } from '../draw/geometry.js';
import { ornament, spots } from '../draw/ornaments.js';
import { bands, colorsLeft, paintLandscape } from '../draw/scenery.js';
import { card, pill, rectangle } from '../draw/shapes.js';
import { clipped, fill, rim } from '../draw/svg.js';
import { CELL } from '../badge/pixelate.js';

/** A level of a platform game: a sky in steps, over a chequered floor. */
function platform(canvas: Canvas, box: Box): string {
  const { inks, figures } = canvas;
  const sky = bands(
    box,
    [0, 0.14, 0.28, 0.42].map((share) => mix(inks.first, inks.paper, share)),
  );
  const tile = CELL * 4;
  const top = Math.round((box.y + box.h * (figures.length > 0 ? 0.8 : 0.87)) / CELL) * CELL;
  const left = Math.floor(box.x / CELL) * CELL;
  const floor = [inks.second, ...colorsLeft(canvas, 2)];
  const tiles = times(box.w / tile + 1, (i) =>
    rectangle({ x: left + i * tile, y: top + (i % 2) * CELL * 2, w: tile, h: CELL * 2 }),
  );
  const strata = bands({ ...box, y: top, h: box.y + box.h - top }, floor);
  return (
    sky +
    strata +
    fill(tiles.join(''), inks.ink, 0.18) +
    fill(rectangle({ ...box, y: top - CELL, h: CELL }), inks.ink)
  );
}

function screen(canvas: Canvas): string {
  const { inks, stage, terrains, allows, pick } = canvas;
  const outline = pick('plate', [card, card, pill]);
  const inner = inset(stage, CELL * 2.4);
  const stars = (allows('stars') && terrains.length === 0 ? spots(canvas, 10, [0.7, 0.82]) : []).map(
    ({ point }) => {
      const [x, y] = [Math.floor(point[0] / CELL) * CELL, Math.floor(point[1] / CELL) * CELL];
      return (
        rectangle({ x: x - CELL, y, w: 3 * CELL, h: CELL }) +
        rectangle({ x, y: y - CELL, w: CELL, h: 3 * CELL })
      );
    },
  );
  const picture = terrains.length > 0 ? paintLandscape(canvas, inner) : platform(canvas, inner);
  return [
    fill(outline(stage), inks.ink),
    fill(outline(inset(stage, CELL * 1.2)), inks.paper),
    clipped(canvas.id(), outline(inner), picture + fill(stars.join(''), inks.paper)),
  ].join('');
}

export const pixel: Style = {
  lineArt: false,
  figureShare: 0.72,
  scenic: true,
  overhang: 6,
  lettering: ({ sky, paper, land }) => [mix(cycle(sky, 1), paper, 0.2), paper, land],
  ground: ({ land }) => withLightness(land, 0.28, 0.08),
  paint(canvas) {
    const { inks, figures, terrains, allows } = canvas;
    const sprites = figures.map((placed) => {
      const cell = (CELL * placed.art.box.w) / placed.box.w;
      return inPlace(placed, () => rim(placed.art.outline, inks.ink, cell * 1.1)) + colored(canvas, placed);
    });
    const markup = [
      allows('backdrop') || terrains.length > 0 ? screen(canvas) : '',
      ornament(
        canvas,
        [inks.paper, inks.land, inks.second],
        (d, color) => rim(d, inks.ink, CELL) + fill(d, color),
      ),
      ...sprites,
    ];
    return [{ kind: 'pixel', markup: markup.join('') }];
  },
};
