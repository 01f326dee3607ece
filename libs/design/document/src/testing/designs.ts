import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { parse } from 'yaml';
import { requirements, type Design, type DesignDocument } from '#design/contracts';
import { layOut, openStudio, type OrderedPicture } from '#design/layouts';
import { flawsOf, resolve } from '#design/render';
import { parseOrThrow } from '#engine/contracts';
import { layersOf } from '../content.js';
import { orderFor } from '../first-order.js';
import { sizesOf } from '../operations/sheets.js';
import type { Workbench } from '../operations/workbench.js';

const dir = join(import.meta.dirname, '../../../../../config');
const shipped = Object.fromEntries(
  readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((name) => /^(layouts.\w+|catalog|fonts|looks)\.yaml$/.test(name))
    .map((name) => [name.replace('\\', '/'), parse(readFileSync(join(dir, name), 'utf8'))]),
);

export function studioWith(more: Record<string, unknown> = {}) {
  const files = { ...shipped, ...more };
  return openStudio({
    files,
    read: (path, schema) => parseOrThrow(schema, files[path], 'config.invalid', path),
  });
}

export const studio = await studioWith();

const castOf = (...names: string[]) => {
  const { figures, scenery } = studio.art.cast(names.map((name) => ({ name, count: 1, color: null })));
  return { figures, scenery };
};

export const LOGO: OrderedPicture = {
  artifact: 'a'.repeat(32),
  source: 'upload',
  background: 'auto',
  pixels: { width: 300, height: 200 },
  cut_out: true,
};
const logoBytes = await sharp(
  Buffer.from(
    '<svg width="300" height="200"><ellipse cx="150" cy="100" rx="150" ry="100" fill="#d04020"/><circle cx="150" cy="100" r="50" fill="#204080"/></svg>',
  ),
)
  .png()
  .toBuffer();
export const readLogo = () => Promise.resolve(logoBytes);

export const bench: Workbench = {
  studio,
  alternatives: ['round_seal', 'western'],
  castOf,
  measure: () => LOGO,
};

type Wanted = Partial<Design> & { art?: string[]; pictures?: OrderedPicture[]; words?: string[] };

export function orderOfWishes({ art = [], pictures = [], words = [], ...wanted }: Wanted) {
  const product_type = wanted.product_type ?? 't-shirt';
  const product = studio.catalog.products[product_type];
  const { print, preview } = sizesOf(product);
  const unsaid = {
    text_color: null,
    style: null,
    character: null,
    background: null,
    mood: null,
    dimensions: null,
    reference_image: null,
    complexity: null,
  };
  const adjustments = { saturation: 0, brightness: 0, scale: 0 };
  const design: Design = {
    ...requirements.parse({
      ...unsaid,
      subjects: [],
      exclusions: [],
      text_content: [],
      colors: [],
      product_type,
      adjustments,
    }),
    subjects: art.map((name) => ({ name, count: 1, color: null })),
    style: 'flat',
    style_asked: wanted.style !== undefined,
    dimensions: preview,
    print,
    complexity: 'standard',
    swatches: studio.catalog.colors,
    transparent: product?.transparent ?? false,
    max_colors: product?.max_colors ?? null,
    seed: 1,
    ...wanted,
  };
  const materials = {
    cast: castOf(...art),
    pictures,
    words,
    referencePalette: [],
    isLettered: false,
    previous: undefined,
    round: 0,
    findings: [],
  };
  return orderFor(design, materials, studio).order;
}

export const designOf = (wanted: Wanted) => layOut(orderOfWishes(wanted), studio);

export const resolved = (document: DesignDocument) =>
  resolve(document, studio, ({ artifact }) => Promise.resolve({ id: artifact, bytes: logoBytes }));

export const flaws = async (document: DesignDocument) =>
  flawsOf(document, await resolved(document), studio.looks.processes[document.process]);

export const layer = (document: DesignDocument, id: string) =>
  layersOf(document).find((each) => each.id === id);

/** The same cases every time. `PROPERTY_SCALE=20` runs twenty times as many, and new ones. */
export function runs(count: number, name: string) {
  const scale = Number(process.env.PROPERTY_SCALE ?? 0);
  return { numRuns: count * (scale || 1), endOnFailure: true, ...(scale === 0 && { seed: crc32(name) }) };
}
