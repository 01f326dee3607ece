import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import { size } from '#ai/contracts';
import { box, hex, sideName } from '#design/contracts';
import { parsePath, pathData, type Path } from '#design/geometry';

/** Stored as SVG path data. */
const path = z.codec(z.string(), z.custom<Path>(), { decode: parsePath, encode: pathData });

const fill = z.object({ kind: z.literal('fill'), layer: z.string(), color: hex, path });
export type Fill = z.output<typeof fill>;

/** Full-colour vector art. Its markup is written in `units`, which land on `box`. */
const drawing = z.object({
  kind: z.literal('drawing'),
  layer: z.string(),
  box,
  units: box,
  markup: z.string(),
  /** The same with its filters already rendered, which at print size would take most of a minute. */
  quick: z.string().optional(),
  /** Its silhouette. */
  path,
});

const picture = z.object({
  kind: z.literal('picture'),
  layer: z.string(),
  artifact: z.string(),
  box,
  /** What shows of it. */
  path,
});

const mark = z.discriminatedUnion('kind', [fill, drawing, picture]);
export type Mark = z.output<typeof mark>;

/** What became of a text layer. */
const words = z.object({
  layer: z.string(),
  /** The letters alone, also when they are knocked out. */
  path,
  /** The height of its smallest capitals. */
  letter_in: z.number(),
  missing: z.array(z.string()),
});
export type SetWords = z.output<typeof words>;

/** One side, ready to be written in any format. Lengths are in inches, and marks run from back to front. */
export const displayList = z.object({
  side: sideName,
  width_in: z.number(),
  height_in: z.number(),
  preview: size,
  background: hex.nullable(),
  /** What the preview shows behind it. It is never printed. */
  cloth: hex.nullable(),
  /** Each pixel must be one of the inks or clear, so edges are not smoothed. */
  is_flat: z.boolean(),
  marks: z.array(mark),
  words: z.array(words),
});
export type DisplayList = z.output<typeof displayList>;

const stored = z.object({ version: z.literal(1), sides: z.array(displayList) });

/** The geometry that is kept with a result, so that what was approved is what prints, whatever is deployed then. */
export const packGeometry = (sides: DisplayList[]): Promise<Uint8Array> =>
  promisify(gzip)(JSON.stringify(z.encode(stored, { version: 1, sides })), { level: 3 });

export async function unpackGeometry(bytes: Uint8Array): Promise<DisplayList[]> {
  return stored.parse(JSON.parse((await promisify(gunzip)(bytes)).toString())).sides;
}
