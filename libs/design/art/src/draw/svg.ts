import type { Size } from '#ai/contracts';
import type { Box } from './geometry.js';

/** A template tag that rounds its numbers, which keeps the markup small. */
export function svg(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw(
    { raw: parts },
    ...values.map((value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value)),
  );
}

export const fill = (d: string, color: string, opacity = 1): string =>
  svg`<path d="${d}" fill="${color}"${opacity < 1 ? svg` fill-opacity="${opacity}"` : ''}/>`;

export const stroke = (d: string, color: string, width: number): string =>
  svg`<path d="${d}" fill="none" stroke="${color}" stroke-width="${width}"/>`;

/** The shape, grown by `width` on every side. */
export const rim = (d: string, color: string, width: number): string =>
  svg`<path d="${d}" fill="${color}" stroke="${color}" stroke-width="${2 * width}"/>`;

export const shift = (x: number, y: number, content: string): string =>
  svg`<g transform="translate(${x} ${y})">${content}</g>`;

export const clipped = (id: string, d: string, content: string): string =>
  `<clipPath id="${id}"><path d="${d}"/></clipPath><g clip-path="url(#${id})">${content}</g>`;

/** A group with a filter that covers the given area. */
export const filtered = (id: string, { x, y, w, h }: Box, primitives: string, content: string): string =>
  svg`<filter id="${id}" filterUnits="userSpaceOnUse" x="${x}" y="${y}" width="${w}" height="${h}" color-interpolation-filters="sRGB">${primitives}</filter><g filter="url(#${id})">${content}</g>`;

export const svgDocument = ({ width, height }: Size, { x, y, w, h }: Box, content: string): string =>
  svg`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${x} ${y} ${w} ${h}" preserveAspectRatio="none"><g stroke-linejoin="round" stroke-linecap="round">${content}</g></svg>`;
