import { colorsNamed } from 'culori';
import sharp from 'sharp';
import type { Size } from '#ai/contracts';

/** Sharp rings on a plain ground, in the colours that the prompt names, so that a pixel gate passes it. */
export function fakePicture(
  size: Size,
  options: { prompt?: string; variant?: number; transparent?: boolean } = {},
) {
  const { prompt = '', variant = 0, transparent = false } = options;
  const named = (prompt.toLowerCase().match(/#[0-9a-f]{6}|[a-z]+/g) ?? []).filter(
    (word) => word.startsWith('#') || Object.hasOwn(colorsNamed, word),
  );
  const colors = [...new Set(['#22223b', ...named, '#e9c46a'])];
  const radius = Math.min(size.width, size.height) * 0.4;
  const rings = colors.map(
    (fill, index) =>
      `<circle cx="50%" cy="50%" r="${radius * Math.sqrt(1 - index / colors.length)}" fill="${fill}"/>`,
  );
  const pupil = `<circle cx="${48 + ((variant * 0.37) % 4)}%" cy="50%" r="${radius / 8}" fill="#22223b"/>`;
  const ground = transparent ? '' : '<rect width="100%" height="100%" fill="#fff"/>';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}">${ground}${rings.join('')}${pupil}</svg>`;
  return sharp(Buffer.from(svg)).png({ compressionLevel: 2 }).toBuffer();
}

export const blankPicture = (size: Size) =>
  sharp({ create: { ...size, channels: 3, background: '#808080' } })
    .png()
    .toBuffer();
