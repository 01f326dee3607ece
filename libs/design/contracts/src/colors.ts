import { entryOf, type Catalog } from './catalog.js';

/** Each shade mixes a colour with black, white or grey: the grey level, and how much of it. */
const MIXES: Record<string, [number, number]> = {
  light: [255, 0.45],
  pale: [255, 0.6],
  pastel: [255, 0.55],
  soft: [255, 0.3],
  dark: [0, 0.4],
  deep: [0, 0.3],
  muted: [140, 0.4],
  dusty: [160, 0.4],
  bright: [110, -0.2],
  vivid: [110, -0.25],
  neon: [90, -0.45],
};

/** The hex value of a catalogue colour, a shade of one ("dark teal"), or `#rrggbb`. */
export function hexOf(color: string, catalog: Catalog): string | undefined {
  if (/^#[0-9a-f]{6}$/i.test(color)) return color.toLowerCase();
  const listed = entryOf(catalog.colors, color);
  if (listed) return listed.toLowerCase();

  const [shade = '', ...rest] = color.split(' ');
  const mix = entryOf(MIXES, shade);
  const base = mix && hexOf(rest.join(' '), catalog);
  if (!base) return undefined;
  const [level, share] = mix;
  return base.replace(/[0-9a-f]{2}/g, (pair) => {
    const mixed = Math.round(parseInt(pair, 16) * (1 - share) + level * share);
    return Math.min(255, Math.max(0, mixed)).toString(16).padStart(2, '0');
  });
}
