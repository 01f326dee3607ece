import {
  measureEdges,
  measureTransparency,
  paletteOf,
  shareOfColor,
  type PaletteEntry,
  type Picture,
} from '#ai/imaging';
import type { Design, Generation } from '#design/contracts';
import { contrast } from '#design/art';
import { hexIn, wholeContent } from '#design/document';
import { isSmall, VISIBLE } from '#design/layouts';
import type { DisplayList } from '#design/render';
import { met, missed, type Observation } from '../score.js';
import { pixelLimits, type PixelLimits } from '../gates-config.js';
import { quoted } from '../words.js';
import type { Inspector } from './inspector.js';

/** What can be measured without knowing what the picture shows. */
export const pixels: Inspector = {
  name: 'pixels',
  inspect({ generation, picture, drawn, sides }, { config }) {
    const limits = pixelLimits(config);
    const { design, document } = generation;
    // A provider's faults are looked for in its own picture, since good lettering beside it would hide them.
    const art = drawn ?? picture;
    const planned =
      drawn && document
        ? { ...design, dimensions: document.sides.find((side) => !isSmall(side))?.preview ?? drawn.original }
        : design;
    const isOwn = document !== null && drawn === null;
    const onCloth = (sides[0]?.cloth ?? null) !== null;
    const isBoxed =
      document &&
      drawn &&
      document.wishes.transparent &&
      wholeContent(document).pictures.some(({ source, cut_out }) => source === 'provider' && !cut_out);
    return [
      technical(art, limits, isOwn),
      size(planned, art, limits),
      ...colors(design, paletteOf(picture), inksOf(generation, sides), limits),
      ...(isBoxed ? [NOT_TRANSPARENT] : onCloth ? [met('background')] : background(design, picture, limits)),
    ];
  },
};

const NOT_TRANSPARENT = missed(
  'background',
  'not_transparent',
  'The background is not transparent, as the product needs.',
);

/** The colours that are there for certain, however little of them, and those that the cloth or the ink limit rules out. */
function inksOf({ document, design }: Generation, sides: DisplayList[]): Set<string> {
  const fills = sides
    .flatMap(({ marks }) => marks)
    .flatMap((mark) => (mark.kind === 'fill' ? mark.color : []));
  const named = [...design.colors, ...design.subjects.map(({ color }) => color)].flatMap(
    (name) => hexIn(design, name) ?? [],
  );
  const ruledOut = named.filter(
    (hex) => document && (document.inks !== null || contrast(hex, document.palette.ground) < VISIBLE),
  );
  return new Set([...fills, ...ruledOut]);
}

function technical(picture: Picture, limits: PixelLimits, isOwn: boolean): Observation {
  const { detail, sharpness } = measureEdges(picture);
  if (detail < limits.min_detail) return missed('technical', 'blank', 'The picture is blank.');
  // Shapes are sharp at any size, and a customer's photo is as sharp as they sent it.
  if (isOwn) return met('technical');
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

function colors(
  design: Design,
  palette: PaletteEntry[],
  known: Set<string>,
  limits: PixelLimits,
): Observation[] {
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
    if (known.has(hex) && dimension === 'fidelity') return [];
    if (shareOfColor(palette, hex, slack) >= least) return [met(dimension)];
    const place = dimension === 'background' ? 'background' : 'picture';
    return [missed(dimension, 'color_missing', `The ${place} lacks the colour ${quoted([name])}.`, 0.4)];
  });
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
  if (clear < limits.min_clear_share) return [NOT_TRANSPARENT];
  if (solidBorder <= limits.max_solid_border) return [met('background')];
  return [met('background'), missed('product_readiness', 'margins', 'The artwork runs off the edge.', 0.4)];
}
