import type { Size } from '#ai/contracts';
import { entryOf, type DesignDocument, type Product, type Sheet, type SideName } from '#design/contracts';
import { PRINT_DPI, sheetOf, type Studio } from '#design/layouts';
import { invalid } from './workbench.js';

const USUAL = { print: { width: 3600, height: 3600 }, preview: { width: 1024, height: 1024 } };

/** A mug's print goes round it. */
export const usualSide = (product: string | null): SideName => (product === 'mug' ? 'wrap' : 'front');

export function sizesOf(product: Product | undefined): { print: Size; preview: Size } {
  if (!product) return USUAL;
  const [width, height] = product.print_inches?.map((inches) => Math.round(inches * PRINT_DPI)) ?? [];
  return { print: width && height ? { width, height } : product.size, preview: product.size };
}

export function checkSide(name: SideName, productId: string | null, { catalog }: Studio): void {
  const product = entryOf(catalog.products, productId);
  const offered: SideName[] = product?.placements.length ? product.placements : [usualSide(productId)];
  if (product && !offered.includes(name))
    throw invalid(`The product "${product.label}" has no side "${name}". It has: ${offered.join(', ')}.`);
}

/** A side's print area on a design's product. A full-size side is as large as the one that the design already has. */
export function sheetFor(
  name: SideName,
  { product: id, sides }: Pick<DesignDocument, 'product' | 'sides'>,
  studio: Studio,
): Sheet {
  checkSide(name, id, studio);
  const product = entryOf(studio.catalog.products, id);
  const full = sides.find((side) => side.name !== 'left_chest' && side.name !== 'sleeve');
  const { print, preview } = full
    ? {
        print: { width: full.width_in * PRINT_DPI, height: full.height_in * PRINT_DPI },
        preview: full.preview,
      }
    : sizesOf(product);
  return sheetOf(name, product, print, preview);
}
