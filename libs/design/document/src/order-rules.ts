import { entryOf, STYLES, type Product } from '#design/contracts';
import type { Content, Studio } from '#design/layouts';

/** A product's own limit, such as a hat's threads, can be lowered and not raised. */
export function inkLimitOf(
  asked: number | null,
  product: Pick<Product, 'max_colors'> | undefined,
): number | null {
  const limit = Math.min(asked ?? Infinity, product?.max_colors ?? Infinity);
  return limit === Infinity ? null : limit;
}

/** The layouts that stand for the badge's styles when there is nothing to illustrate. */
const FOR_WORDS_ALONE: Partial<Record<string, string>> = {
  retro: 'vintage_label',
  kawaii: 'groovy_wave',
  pop_art: 'stacked_words',
  minimalist: 'logo_lockup',
  watercolor: 'script_caps',
  neon: 'illustrated_badge',
  pixel: 'illustrated_badge',
};

/** The layout that a style asks for. Undefined leaves the choice to the order. */
export function layoutForStyle(
  style: string,
  { art, pictures, lines }: Content,
  { catalog, layouts }: Studio,
): string | undefined {
  const named = entryOf(catalog.styles, style)?.layout;
  if (named !== undefined) return layouts.has(named) && lines.length > 0 ? named : undefined;
  if (pictures.length > 0) return undefined;
  if (art.some(({ ornament }) => !ornament)) return 'illustrated_badge';
  return STYLES.some((id) => id === style) ? FOR_WORDS_ALONE[style] : undefined;
}
