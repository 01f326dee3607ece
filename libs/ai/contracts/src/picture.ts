import { z } from 'zod';

export const size = z.object({ width: z.int().positive(), height: z.int().positive() });
export type Size = z.infer<typeof size>;

/** Where one line of lettering was set, in a picture's pixels. */
export const letteringLine = z.object({
  text: z.string(),
  box: z.object({ left: z.number(), top: z.number(), width: z.number(), height: z.number() }),
});
export type LetteringLine = z.infer<typeof letteringLine>;
