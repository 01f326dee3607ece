import { z } from 'zod';
import { adjustments, subject } from './requirements.js';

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

export const ART_LIMITS = { figures: 6, copies: 12, colors: 8 } as const;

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

export const figure = z.object({
  art: z.string(),
  count: z.int().min(1).max(ART_LIMITS.copies),
  color: hex.optional(),
  /** `of` is an index into the cast's figures. */
  position: subject.shape.position,
});
export type Figure = z.infer<typeof figure>;

export const scenery = z.object({ terrain, color: hex.optional() });
export type Scenery = z.infer<typeof scenery>;

/** What a picture shows. */
export interface Cast {
  figures: Figure[];
  scenery: Scenery[];
}

/** How a badge is painted. It is stored in documents, so it holds no paths. */
export const badgeLook = z.object({
  seed: z.int().nonnegative(),
  /** The seed of the layout and the decoration. It changes when the result gate asks for another round. */
  take: z.int().nonnegative(),
  style: z.enum(STYLES),
  /** The colours that were asked for. */
  palette: z.array(hex).max(ART_LIMITS.colors),
  /** The colours used when none were asked for, and what they were chosen by. */
  theme: z.object({ colors: z.array(hex).min(1), dark: z.boolean(), basis: z.string() }),
  omit: z.array(motif),
  adjustments,
  /** What the result gate's findings have called for. */
  fixes: z.array(z.enum(['plain_lettering', 'more_color', 'more_margin'])),
});
export type BadgeLook = z.infer<typeof badgeLook>;

export type Scene = BadgeLook & Cast;
