import { z } from 'zod';

export const size = z.object({ width: z.int().positive(), height: z.int().positive() });
export type Size = z.infer<typeof size>;

/** Where one line of lettering was set, in a picture's pixels, so that it can be read back. */
export const letteringLine = z.object({
  text: z.string(),
  box: z.object({ left: z.number(), top: z.number(), width: z.number(), height: z.number() }),
  /** Set when the line runs over the top of a circle: its centre, and the radii between which the letters lie. */
  arc: z.object({ cx: z.number(), cy: z.number(), inner: z.number(), outer: z.number() }).optional(),
});
export type LetteringLine = z.infer<typeof letteringLine>;
