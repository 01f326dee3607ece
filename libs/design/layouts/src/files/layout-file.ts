import { z } from 'zod';
import { colorRole, crop, shapeName, textForm } from '#design/contracts';

// Lengths are in hundredths of the design's width. docs/layouts.md shows how to write one.

/** The parts that an order's words are sorted into, in reading order. */
export const slotName = z.enum(['intro', 'lead', 'headline', 'tail', 'year', 'number', 'subline', 'detail']);
export type SlotName = z.infer<typeof slotName>;

const length = z.number().positive().max(400);
const paints = z.array(colorRole).min(1);
/** The space above it. */
const gap = z.number().min(0).max(100).default(4);
const shape = shapeName.exclude(['initial']);

const textSlot = z.strictObject({
  text: slotName,
  /** A font or a kind, or one for each style of the illustrated badge. */
  font: z.union([z.string(), z.record(z.string(), z.string())]),
  /** The height of its capitals, when the words are short enough. */
  letter: length,
  width: length.default(100),
  /** For justified and waved words: the most height that they take. */
  height: length.default(90),
  lines: z.int().min(1).max(12).default(2),
  form: textForm.exclude(['ring']).default('straight'),
  curve: z.number().min(-200).max(200).default(80),
  capitals: z.boolean().default(true),
  tracking: z.number().min(0).max(1).default(0.02),
  color: colorRole.default('primary'),
  line_colors: paints.optional(),
  outline: colorRole.optional(),
  shadow: colorRole.optional(),
  tilt: z.number().min(-45).max(45).optional(),
  trim: z.enum(['rules', 'stars', 'swash']).optional(),
  /** What the words are cut out of, or for `initial`, what they run across. */
  on: z.enum(['ribbon', 'bar', 'initial']).optional(),
  /** The headline is somebody's name. */
  is_name: z.boolean().default(false),
  gap,
});
export type TextSlot = z.infer<typeof textSlot>;

const artSlot = z.strictObject({
  /** How a drawing is painted when the inks allow. A picture takes the same place. */
  art: z.enum(['stencil', 'color', 'badge']),
  height: length,
  width: length.default(90),
  color: colorRole.default('primary'),
  behind: shape.optional(),
  behind_colors: paints.default(['accent']),
  /** Where the ground is printed, a drawing in colour stands on a tinted disc. */
  spot: z.boolean().default(false),
  /** Stars on each side of it. */
  stars: z.boolean().default(false),
  /** What a photo is cropped to. */
  crop: crop.default('rounded'),
  /** What stands in its place when there is nothing to draw. */
  otherwise: shape.optional(),
  gap,
});
export type ArtSlot = z.infer<typeof artSlot>;

const shapeSlot = z.strictObject({
  shape,
  width: length,
  height: length,
  colors: paints.default(['accent']),
  /** It is left out unless one of these has words. */
  with: z.array(slotName).optional(),
  gap,
});
export type ShapeSlot = z.infer<typeof shapeSlot>;

const ringSlot = z.strictObject({
  /** The first of each list that has words, and is short enough, goes round. The rest are set in their own slots. */
  ring: z.strictObject({ top: z.array(slotName), bottom: z.array(slotName) }),
  font: z.string(),
  inside: z.array(z.union([artSlot, textSlot])),
  gap,
});
export type RingSlot = z.infer<typeof ringSlot>;

export type Slot = TextSlot | ArtSlot | ShapeSlot | RingSlot;

const SLOTS = { text: textSlot, art: artSlot, shape: shapeSlot, ring: ringSlot };

/** Its first key says what a slot is, so that a fault is reported for that kind and not for all four. */
const slot = z.looseObject({}).transform((value, context): Slot => {
  const schema = Object.entries(SLOTS).find(([key]) => key in value)?.[1];
  const parsed = schema?.safeParse(value);
  if (parsed?.success) return parsed.data;
  const issues = parsed?.error.issues ?? [
    { path: [], message: 'Expected one of the keys text, art, shape or ring' },
  ];
  for (const { path, message } of issues) context.addIssue({ code: 'custom', path, message });
  return z.NEVER;
});

/** One file of `config/layouts/`. Its name is the layout's id. */
export const layoutFile = z.strictObject({
  label: z.string(),
  description: z.string().default(''),
  /** Of several, the seed picks one. An occasion's own palette comes first. */
  palettes: z.array(z.string()).min(1).default(['classic']),
  /** How readily it is chosen, and how much more for each occasion. */
  weight: z.number().default(0),
  occasions: z.record(z.string(), z.number()).default({}),
  /** Added to its weight when the order has this, or taken away. */
  likes: z
    .partialRecord(
      z.enum([
        'art',
        'no_art',
        'several_subjects',
        'no_words',
        'logo',
        'photo',
        'name',
        'number',
        'year',
        'one_word',
        'one_line',
        'many_lines',
        'short_words',
        'long_words',
        'capitals',
        'other_script',
        'few_inks',
        'small',
        'wide',
        'tall',
        'paper',
        'cloth',
      ]),
      z.number(),
    )
    .default({}),
  /** It is offered unasked only to an order that has one of these. */
  needs: z.array(z.enum(['words', 'art', 'picture', 'number', 'year', 'name'])).default(['words']),
  /** It is offered unasked only on these products. Left out: on all that are not embroidered. */
  products: z.array(z.string()).optional(),
  /** It is chosen more readily on these products. */
  best_on: z.array(z.string()).default([]),
  embroiders: z.boolean().default(false),
  /** How the headline is spread over `lead`, `headline` and `tail`. */
  split: z.enum(['none', 'halves', 'first', 'last', 'keyword']).default('none'),
  /** A headline of up to this many characters stays whole. */
  split_over: z.int().nonnegative().default(0),
  worn: z.boolean().default(false),
  /** Where the ground is printed and nobody named its colours, it is dark. */
  dark_paper: z.boolean().default(false),
  /** On a printed sheet, its picture or scene runs off the edges, and its words stand in a band at the foot. */
  bleeds: z.boolean().default(false),
  /** A border round everything. */
  frame: z
    .strictObject({ shape, color: colorRole.default('accent'), products: z.array(z.string()).optional() })
    .optional(),
  /** On a wide product, the art may stand beside the words. */
  beside: z.boolean().default(true),
  /** From top to bottom. */
  stack: z.array(slot).min(1).max(20),
});
export type Layout = z.infer<typeof layoutFile> & { id: string };
export type Trait = keyof Layout['likes'];
