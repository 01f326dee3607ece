import { z } from 'zod';
import { artifactId } from '#engine/contracts';
import { badgeLook, figure, scenery } from './art.js';
import { size } from '#ai/contracts';
import { adjustments } from './requirements.js';

export const DOCUMENT_LIMITS = {
  sides: 4,
  /** Of the operations in one request, those that lay the design out again, which is the slow part. */
  layouts: 5,
  layers: 40,
  operations: 50,
  inks: 12,
  /** Of one side's lettering. */
  characters: 400,
  lines: 16,
} as const;

// Colours are written into markup, so nothing but a hex value may pass.
export const hex = z.string().regex(/^#[0-9a-f]{6}$/);

/** In inches, from the top left of its side. */
export const box = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
});

/** `ground` is the cloth or paper. Where that is not printed, it shows through as a knock-out. */
export const colorRole = z.enum(['primary', 'accent', 'third', 'fourth', 'ground']);
export type ColorRole = z.infer<typeof colorRole>;

/** A role, which follows the cloth and the inks, or a colour that was chosen for this one layer. */
export const paint = z.union([colorRole, hex]);
export type Paint = z.infer<typeof paint>;

export const palette = z.record(colorRole, hex);
export type Palette = z.infer<typeof palette>;

export const printProcess = z.enum(['dtg', 'paper', 'embroidery', 'cut']);
export type PrintProcess = z.infer<typeof printProcess>;

export const sideName = z.enum(['front', 'back', 'left_chest', 'sleeve', 'wrap']);
export type SideName = z.infer<typeof sideName>;

export const textForm = z.enum(['straight', 'justified', 'arch', 'ring', 'wave']);
export const textRole = z.enum(['intro', 'headline', 'subline', 'detail', 'name', 'number']);
export type TextRole = z.infer<typeof textRole>;

/** How a text is dressed, apart from its size and place. */
export const textStyle = z.object({
  font: z.string(),
  paint,
  /** The letters are kept as they were typed, and only shown in capitals. */
  capitals: z.boolean(),
  /** Added between letters, in letter heights. */
  tracking: z.number(),
  outline: paint.nullable(),
  shadow: paint.nullable(),
  worn: z.boolean(),
});
export type TextStyle = z.infer<typeof textStyle>;

const layerBase = z.object({ id: z.string(), box });

export const textLayer = layerBase.extend({
  kind: z.literal('text'),
  role: textRole,
  text: z.string(),
  /** Which line of the order this is. A layout may spread one line over several layers, which then count up in `part`. */
  line: z.int(),
  part: z.int().optional(),
  ...textStyle.shape,
  /** What `paint` comes to. */
  color: hex,
  /** The tallest that its capitals may be, in inches. A longer text is broken or shrunk to stay in the box. */
  letter_in: z.number().positive(),
  /** The width of its letters as a share of their own, where they are narrowed to keep their height. */
  condensed: z.number().positive().max(1).optional(),
  form: textForm,
  /** For an arch or a ring: the degrees that it spans, negative along the bottom, and its thickness over its radius. */
  arc: z.object({ degrees: z.number(), band: z.number() }).optional(),
  align: z.enum(['left', 'center', 'right']).optional(),
  /** Degrees, clockwise. */
  tilt: z.number().optional(),
  /** Taken in turn by the lines, in place of `paint`. */
  line_paints: z.array(paint).optional(),
  /** What stands with the words and follows their length. */
  trim: z.object({ kind: z.enum(['rules', 'stars', 'swash']), paint }).optional(),
  /** What the person set on this layer. It is kept when the design is laid out again. */
  chosen: textStyle.extend({ role: textRole }).partial().optional(),
});
export type TextLayer = z.infer<typeof textLayer>;

export const artLayer = layerBase.extend({
  kind: z.literal('art'),
  name: z.string(),
  figures: z.array(figure),
  scenery: z.array(scenery),
  /** Null: in its own colours. */
  paint: paint.nullable(),
  /** For the other subjects of one-colour art, where they stand apart from the first. */
  second_paint: paint.optional(),
  color: hex.nullable(),
  /** Set for an illustrated badge. `round`: words arch over it. `bleeds`: its scene fills the box. */
  badge: z.object({ look: badgeLook, round: z.boolean(), bleeds: z.boolean().optional() }).optional(),
  worn: z.boolean().optional(),
  /** Turned left to right. */
  mirrored: z.boolean().optional(),
  /** Nobody asked for it: it suits the words or the occasion. */
  ornament: z.boolean().optional(),
  chosen: z.object({ paint: paint.nullable() }).optional(),
});
export type ArtLayer = z.infer<typeof artLayer>;

export const crop = z.enum(['none', 'fill', 'circle', 'oval', 'arch', 'rounded', 'heart', 'shield']);
export type Crop = z.infer<typeof crop>;

export const pictureLayer = layerBase.extend({
  kind: z.literal('picture'),
  artifact: artifactId,
  source: z.enum(['upload', 'provider']),
  crop,
  background: z.enum(['auto', 'remove', 'keep']),
  /** Its size, and whether it stands clear of a background, once that is dealt with. */
  pixels: size,
  cut_out: z.boolean(),
  /** At print size. */
  dpi: z.number(),
  chosen: z.object({ crop }).optional(),
});
export type PictureLayer = z.infer<typeof pictureLayer>;

export const shapeName = z.enum([
  'rectangle',
  'circle',
  'ring',
  'rule',
  'star',
  'heart',
  'stars',
  'dots',
  'divider',
  'sprigs',
  'wreath',
  'sparkles',
  'ribbon',
  'sunset',
  'rays',
  'halo',
  'seal',
  'frame',
  'label',
  'initial',
]);
export type ShapeName = z.infer<typeof shapeName>;

export const shapeLayer = layerBase.extend({
  kind: z.literal('shape'),
  shape: shapeName,
  /** Shapes of several parts take these in turn. */
  paints: z.array(paint).min(1),
  color: hex,
  /** For an initial: the letter, and the band across it, in shares of its height, that is left clear for a name. */
  initial: z.object({ letter: z.string(), font: z.string(), from: z.number(), to: z.number() }).optional(),
  /** For a ribbon: the length of its tails, as a share of its height. */
  tails: z.number().optional(),
  worn: z.boolean().optional(),
  /** The person added it, so no layout replaces it. */
  added: z.boolean().optional(),
});
export type ShapeLayer = z.infer<typeof shapeLayer>;

export const layer = z.discriminatedUnion('kind', [textLayer, artLayer, pictureLayer, shapeLayer]);
export type Layer = z.infer<typeof layer>;

/** One print area. */
export const sheet = z.object({
  name: sideName,
  width_in: z.number().positive(),
  height_in: z.number().positive(),
  /** The preview's pixels. It shows the largest part of the print area that has this shape. */
  preview: size,
  /** Words and art stay inside it. */
  safe: box,
});
export type Sheet = z.infer<typeof sheet>;

export const side = sheet.extend({
  layout: z.string(),
  /** Printed from edge to edge, behind everything. */
  background: hex.nullable(),
  /** Back to front. */
  layers: z.array(layer),
});
export type Side = z.infer<typeof side>;

/** What steers the layout and the colours, kept so that the design can be laid out again. */
export const wishes = z.object({
  seed: z.int().nonnegative(),
  occasion: z.string().nullable(),
  colors: z.array(hex),
  text_color: hex.nullable(),
  /** The colour to print behind the design. */
  background: hex.nullable(),
  transparent: z.boolean(),
  ink_limit: z.int().positive().nullable(),
  font: z.string().nullable(),
  capitals: z.boolean().nullable(),
  worn: z.boolean(),
  /** No art or ornament that was not asked for. */
  plain: z.boolean(),
  text_size: z.int(),
  text_position: z.enum(['top', 'bottom']).nullable(),
  adjustments,
  /** The look of the illustrated badge, whether or not that is the layout. */
  look: badgeLook,
});
export type Wishes = z.infer<typeof wishes>;

/** A design. To change its shape, raise the version and upgrade the old shape here: stored jobs hold it. */
export const designDocument = z.object({
  version: z.literal(1),
  /** The main side's. */
  layout: z.string(),
  product: z.string().nullable(),
  process: printProcess,
  /** Never printed. */
  garment_color: hex.nullable(),
  /** Null: full colour. */
  inks: z.array(hex).nullable(),
  palette,
  wishes,
  sides: z.array(side).min(1),
});
export type DesignDocument = z.infer<typeof designDocument>;
