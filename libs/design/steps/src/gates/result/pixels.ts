import {
  countInks,
  measureEdges,
  measureTransparency,
  paletteOf,
  shareOfColor,
  type PaletteEntry,
  type Picture,
} from '#ai/imaging';
import type { Design, Generation } from '#design/contracts';
import { met, missed, type Observation } from '../score.js';
import { pixelLimits, type PixelLimits } from '../gates-config.js';
import { quoted } from '../words.js';
import type { Inspector } from './inspector.js';

/** What can be measured without knowing what the picture shows. */
export const pixels: Inspector = {
  name: 'pixels',
  inspect({ generation, picture }, { config }) {
    const limits = pixelLimits(config);
    const palette = paletteOf(picture);
    const { design } = generation;
    return [
      technical(picture, limits),
      size(design, picture, limits),
      ...colors(design, palette, limits),
      ...inkLimit(design, palette),
      ...background(design, picture, limits),
      ...letteringMargins(generation, picture, limits),
    ];
  },
};

function technical(picture: Picture, limits: PixelLimits): Observation {
  const { detail, sharpness } = measureEdges(picture);
  if (detail < limits.min_detail) return missed('technical', 'blank', 'The picture is blank.');
  if (sharpness < limits.min_sharpness)
    return missed('technical', 'blurred', 'The picture is blurred.', Math.min(sharpness, 0.4));
  return met('technical', Math.min(1, 0.8 + sharpness - limits.min_sharpness));
}

function size({ dimensions }: Design, { original }: Picture, limits: PixelLimits): Observation {
  const shapeError = Math.abs(original.width / original.height / (dimensions.width / dimensions.height) - 1);
  const tooSmall = original.width < dimensions.width * (1 - limits.max_shape_error);
  if (shapeError <= limits.max_shape_error && !tooSmall) return met('product_readiness');
  const detail = `The picture is ${original.width}×${original.height}, not ${dimensions.width}×${dimensions.height}.`;
  return missed('product_readiness', 'wrong_size', detail, 0.2);
}

function colors(design: Design, palette: PaletteEntry[], limits: PixelLimits): Observation[] {
  const { saturation, brightness } = design.adjustments;
  const slack = 1 + 0.4 * Math.max(Math.abs(brightness), -saturation);
  const lettered = design.text_content.length > 0;
  const wanted = [
    ...design.colors.map((name) => ({ name, dimension: 'fidelity', least: limits.min_color_share })),
    ...design.subjects.map(({ color }) => ({
      name: color,
      dimension: 'fidelity',
      least: limits.min_color_share,
    })),
    { name: lettered ? design.text_color : null, dimension: 'fidelity', least: limits.min_color_share / 3 },
    { name: design.transparent ? null : design.background, dimension: 'background', least: 0.1 },
  ];
  return wanted.flatMap(({ name, dimension, least }): Observation[] => {
    if (name === null) return [];
    const hex = name.startsWith('#') ? name : design.swatches[name];
    if (hex === undefined) return [{ unverified: 'colors' }];
    if (shareOfColor(palette, hex, slack) >= least) return [met(dimension)];
    const place = dimension === 'background' ? 'background' : 'picture';
    return [missed(dimension, 'color_missing', `The ${place} lacks the colour ${quoted([name])}.`, 0.4)];
  });
}

function inkLimit({ max_colors }: Design, palette: PaletteEntry[]): Observation[] {
  if (max_colors === null) return [];
  const inks = countInks(palette);
  if (inks <= max_colors) return [met('product_readiness')];
  return [
    missed(
      'product_readiness',
      'too_many_colors',
      `The picture has ${inks} colours, and the product allows ${max_colors}.`,
      0.4,
    ),
  ];
}

function background(design: Design, picture: Picture, limits: PixelLimits): Observation[] {
  const { clear, solidBorder } = measureTransparency(picture);
  // Artwork may fill an opaque picture to its edges, so only a cut-out design has margins to keep.
  if (!design.transparent) {
    return [
      clear < 0.5
        ? met('background')
        : missed('background', 'not_opaque', 'The picture has no background.', 0.4),
    ];
  }
  if (clear < limits.min_clear_share)
    return [
      missed('background', 'not_transparent', 'The background is not transparent, as the product needs.'),
    ];
  if (solidBorder <= limits.max_solid_border) return [met('background')];
  return [met('background'), missed('product_readiness', 'margins', 'The artwork runs off the edge.', 0.4)];
}

function letteringMargins(
  { lettering }: Generation,
  { original }: Picture,
  limits: PixelLimits,
): Observation[] {
  const least = limits.min_lettering_margin * Math.min(original.width, original.height);
  const cramped = lettering.filter(
    ({ box }) =>
      Math.min(
        box.left,
        box.top,
        original.width - box.left - box.width,
        original.height - box.top - box.height,
      ) < least,
  );
  if (cramped.length === 0) return [];
  return [
    missed(
      'product_readiness',
      'margins',
      `The lettering ${quoted(cramped.map(({ text }) => text))} is too near the edge.`,
      0.4,
    ),
  ];
}
