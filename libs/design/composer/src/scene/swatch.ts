import { formatHex } from 'culori';
import type { Design } from '#design/contracts';

/** The hex value of a colour in a design, or null when it names none. */
export function swatch({ swatches }: Design, name: string | null): string | null {
  if (name === null || name === 'transparent') return null;
  const value = Object.hasOwn(swatches, name) ? swatches[name] : name;
  return value !== undefined && !(value in Object.prototype) ? (formatHex(value) ?? null) : null;
}
