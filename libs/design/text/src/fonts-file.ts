import { z } from 'zod';

export const FONTS_FILE = 'fonts.yaml';

const ids = z.array(z.string());

export const fontEntry = z.strictObject({
  label: z.string().optional(),
  kind: z.string().default('sans'),
  joined: z.boolean().default(false),
  swap: z.record(z.string(), z.string()).default({}),
  weight: z.number().min(0).max(0.1).default(0),
});
export type FontEntry = z.infer<typeof fontEntry>;

/** `config/fonts.yaml`. */
export const fontsFile = z.strictObject({
  kinds: z.record(
    z.string(),
    z.strictObject({
      font: z.string(),
      capitals: z.string().optional(),
      words: ids.default([]),
      fallbacks: ids.default([]),
    }),
  ),
  fonts: z.record(z.string(), fontEntry),
  scripts: z.record(z.string(), ids),
});
export type FontsFile = z.infer<typeof fontsFile>;
