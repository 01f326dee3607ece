import { z } from 'zod';
import { size } from '#ai/contracts';
import { adjustments, requirements, subject } from '#design/contracts';

export const STYLES = [
  'flat',
  'minimalist',
  'retro',
  'watercolor',
  'pixel',
  'neon',
  'kawaii',
  'pop_art',
] as const;
export type StyleId = (typeof STYLES)[number];

export const LIMITS = { figures: 6, copies: 12, colors: 8, letters: 400, lines: 16 } as const;

export const terrain = z.enum([
  'space',
  'sunset',
  'mountains',
  'city',
  'hills',
  'desert',
  'forest',
  'sea',
  'beach',
]);
export type Terrain = z.infer<typeof terrain>;

/** The decorations that a style may add unasked, and that an exclusion takes away. */
export const motif = z.enum([
  ...terrain.options,
  'sun',
  'stars',
  'clouds',
  'leaves',
  'hearts',
  'dots',
  'backdrop',
  'ornament',
]);
export type Motif = z.infer<typeof motif>;

// Colours are written into markup, so nothing but a hex value may pass.
const hex = z.string().regex(/^#[0-9a-f]{6}$/);

const figure = z.object({
  art: z.string(),
  count: z.int().min(1).max(LIMITS.copies),
  color: hex.optional(),
  /** `of` is an index into the scene's figures. */
  position: subject.shape.position,
});
export type Figure = z.infer<typeof figure>;

/** Everything needed to draw one design again, at any size. It is stored in events, so it holds no paths. */
export const sceneSchema = z.object({
  version: z.literal(1),
  seed: z.int().nonnegative(),
  /** The seed of the layout and the decoration. It changes when the result gate asks for another round. */
  take: z.int().nonnegative(),
  style: z.enum(STYLES),
  size,
  transparent: z.boolean(),
  maxColors: z.int().positive().nullable(),
  background: hex.nullable(),
  /** The colours that were asked for. */
  palette: z.array(hex).max(LIMITS.colors),
  /** The colours used when none were asked for, and what they were chosen by. */
  theme: z.object({ colors: z.array(hex).min(1), dark: z.boolean(), basis: z.string() }),
  figures: z.array(figure).max(LIMITS.figures),
  scenery: z.array(z.object({ terrain, color: hex.optional() })),
  text: z.array(z.string()),
  textColor: hex.nullable(),
  textSize: requirements.shape.text_size,
  textPosition: requirements.shape.text_position,
  /** The drawing beside lettering that has no subject. */
  emblem: z.string().optional(),
  omit: z.array(motif),
  adjustments,
  /** What the result gate's findings have called for. */
  fixes: z.array(z.enum(['plain_lettering', 'more_color', 'more_margin'])),
});
export type Scene = z.infer<typeof sceneSchema>;
