import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';

// Pictures as people send them. Seen upright, each is 96×64: red and green above, blue and white below.

export const QUADRANTS = { width: 96, height: 64, colors: ['red', 'green', 'blue', 'white'] };

export function quadrants() {
  const fills = ['#f00', '#0f0', '#00f', '#fff'];
  const rects = fills.map(
    (fill, index) =>
      `<rect x="${(index % 2) * 48}" y="${(index >> 1) * 32}" width="48" height="32" fill="${fill}"/>`,
  );
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="96" height="64">${rects.join('')}</svg>`),
  ).removeAlpha();
}

/** A phone's JPEG: the pixels as the sensor saw them, an orientation tag from 1 to 8, and where it was taken. */
export async function phonePhoto(orientation: number): Promise<Buffer> {
  const mirrored = await quadrants().flop([2, 4, 5, 7].includes(orientation)).png().toBuffer();
  return sharp(mirrored)
    .rotate([0, 0, 180, 180, 270, 270, 90, 90][orientation - 1])
    .withExif({
      IFD0: { Make: 'Test phone' },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' },
    })
    .withMetadata({ orientation })
    .jpeg({ quality: 95 })
    .toBuffer();
}

/** Encoded with libheif. Like a phone's, it is stored on its side, with both a rotation box and an orientation tag. */
export const heicPhoto = (): Buffer => readFileSync(new URL('quadrants.heic', import.meta.url));

export const otherFormats = {
  'CMYK JPEG': () => quadrants().withIccProfile('cmyk').jpeg({ quality: 95 }).toBuffer(),
  'progressive JPEG': () => quadrants().jpeg({ progressive: true }).toBuffer(),
  '16-bit PNG': () => quadrants().toColourspace('rgb16').png().toBuffer(),
  'palette PNG': () => quadrants().png({ palette: true }).toBuffer(),
  WebP: () => quadrants().webp().toBuffer(),
  AVIF: () => quadrants().avif({ effort: 0 }).toBuffer(),
  GIF: () => quadrants().gif().toBuffer(),
  HEIC: () => Promise.resolve(heicPhoto()),
};

/** Ends in the middle of its pixels, as after an interrupted transfer. */
export const cutOff = (bytes: Uint8Array): Uint8Array =>
  bytes.subarray(0, bytes.length - Math.min(40, bytes.length >> 2));

/** A few hundred bytes whose header promises any number of pixels. */
export async function pngClaiming(width: number, height: number): Promise<Buffer> {
  const png = await quadrants().png().toBuffer();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

/** The colour in the middle of each quarter, in reading order. */
export async function quadrantColors(bytes: Uint8Array): Promise<string[]> {
  const pixels = await sharp(bytes)
    .resize(4, 4, { fit: 'fill', kernel: 'nearest' })
    .removeAlpha()
    .raw()
    .toBuffer();
  return [0, 3, 12, 15].map((index) => {
    const channels = [...pixels.subarray(index * 3, index * 3 + 3)];
    return Math.min(...channels) > 220 ? 'white' : QUADRANTS.colors[channels.indexOf(Math.max(...channels))]!;
  });
}
