import { cycle, isDark, mix } from '../color/tones.js';
import type { Canvas, Style } from '../draw/canvas.js';
import { colored, silhouette } from '../draw/figures.js';
import { around, inset, shortSide, times } from '../draw/geometry.js';
import { ornament, spots } from '../draw/ornaments.js';
import { paintLandscape } from '../draw/scenery.js';
import { ellipse, onOval, ragged } from '../draw/shapes.js';
import { clipped, fill, filtered, stroke, svg } from '../draw/svg.js';

const PAPER = '#fdfaf3';

/** Wavering edges, then pigment that lies thick in some places and thin in others. Noise is slow, so it is made once. */
function wet(seed: number): string {
  return svg`<feTurbulence type="fractalNoise" baseFrequency="0.012" numOctaves="3" seed="${seed}" result="noise"/><feDisplacementMap in="SourceGraphic" in2="noise" scale="14" xChannelSelector="R" yChannelSelector="G" result="ragged"/><feColorMatrix in="noise" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0.9 0 0.32"/><feComposite in="ragged" operator="in"/>`;
}

function washes(canvas: Canvas): string {
  const { scene, inks, stage, terrains, allows, random } = canvas;
  const next = random('washes');
  const unit = shortSide(stage);
  if (terrains.length > 0) {
    const box = inset(stage, unit * 0.02);
    return clipped(canvas.id(), ragged(box, next, 0.05), paintLandscape(canvas, box));
  }
  if (!allows('backdrop')) return '';
  const asked = scene.palette.length > 0;
  const colors =
    asked && inks.colors.length > 1
      ? inks.colors
      : [inks.first, inks.second, mix(inks.first, asked ? inks.paper : inks.third, 0.35)];
  const start = next();
  const count = Math.max(colors.length, 4);
  const pools = times(count, (i) => {
    const color = cycle(colors, i);
    const box = around(onOval(stage, start + i / count, 0.38), stage.w * 0.6, stage.h * 0.6);
    const edge = ragged(box, next, 0.2);
    // Pigment gathers at the rim of a drying pool.
    return (
      fill(edge, color, asked ? 0.62 : 0.45) +
      `<g opacity="0.45">${stroke(edge, color, 5)}</g>` +
      fill(ragged(inset(box, unit * 0.08), next, 0.35), color, 0.4)
    );
  });
  return pools.join('');
}

export const watercolor: Style = {
  lineArt: false,
  figureShare: 0.74,
  scenic: false,
  overhang: 10,
  lettering: ({ land, colors }) => [land, ...colors],
  ground: ({ ink }, dark) => (dark ? ink : PAPER),
  paint(canvas) {
    const { scene, inks, ground, stage, figures, allows, random, id } = canvas;
    const seed = Math.floor(random('paper')(1, 999));
    const area = inset(stage, -45);
    const splashes = (allows('dots') ? spots(canvas, 26, [0.86, 1.02]) : []).map(({ point, size }, i) =>
      fill(ellipse(point, size * (i % 3 ? 0.2 : 0.45)), cycle(inks.colors, i), 0.7),
    );
    // Watercolour is see-through, so on a dark or unknown ground it brings its own paper.
    const sheet = (ground === null || isDark(ground)) && allows('backdrop');
    const paper = sheet
      ? fill(ragged(inset(stage, shortSide(stage) * 0.02), random('sheet'), 0.05), PAPER)
      : '';
    const bodies =
      ornament(canvas, [inks.land, inks.paper, inks.second], (d, color) => fill(d, color)) +
      figures
        .map(
          (figure) =>
            silhouette(figure, mix(figure.figure.color ?? figure.art.main, inks.ink, 0.5), 3.5) +
            colored(canvas, figure),
        )
        .join('');
    const reserved = figures.map((figure) => silhouette(figure, PAPER, 9)).join('');
    const soft = filtered(id(), area, wet(seed), washes(canvas) + splashes.join('') + reserved + bodies);
    // Washes thin and mix their colours, so each one that must show also gets a dab at full strength.
    const dabs = (scene.fixes.includes('more_color') ? scene.palette : []).map((color, i, all) => {
      const point = onOval(stage, 0.1 + i / all.length, 0.88);
      return fill(ragged(around(point, shortSide(stage) * 0.13), random(color), 0.25), color, 0.96);
    });
    // A faint sharp copy keeps eyes and edges crisp at print size.
    const crisp = figures.map((figure) => colored(canvas, figure)).join('');
    return [
      { markup: paper + reserved },
      { kind: 'soft', markup: soft },
      {
        markup: dabs.join('') + (crisp && `<g opacity="0.33">${crisp}</g>`),
      },
    ];
  },
};
