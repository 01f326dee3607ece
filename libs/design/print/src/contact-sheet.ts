import sharp, { type OverlayOptions } from 'sharp';
import { pathData, translate } from '#design/geometry';
import type { PngFile } from '#design/render';
import type { FontLibrary } from '#design/text';
import { PLAIN_FONT, setLine, setLines } from './type.js';

export interface Tile {
  /** A PNG file, or none for a row that was not made. */
  picture: Uint8Array | undefined;
  label: string;
  caption: string;
  /** Why it has no picture, or what to look at in it. */
  remark?: { title: string; detail: string; tone: keyof typeof TONES } | undefined;
}

export const TILES_PER_SHEET = 24;

/** Lengths are in pixels. */
const [MARGIN, GAP, HEAD, CAPTION, WIDTH] = [48, 24, 84, 84, 300];
const [INK, MUTED, RULE] = ['#1c1f26', '#6b7280', '#d9dce1'];
const TONES = {
  check: { ink: '#9a5b00', wash: '#fff6e0' },
  fault: { ink: '#b3261e', wash: '#fdeceb' },
};

/** A page of small pictures, each over the words that it was made from, to be read against the list. */
export async function contactSheet(
  title: string,
  subtitle: string,
  tiles: Tile[],
  fonts: FontLibrary,
): Promise<PngFile> {
  const sizes = await Promise.all(tiles.flatMap(({ picture }) => (picture ? sharp(picture).metadata() : [])));
  const shapes = sizes.map(({ width, height }) => height / width).sort((a, b) => a - b);
  const shape = Math.min(1.5, Math.max(0.4, shapes[Math.floor(shapes.length / 2)] ?? 1));
  const width = shape < 0.8 ? 1.54 * WIDTH : WIDTH;
  const height = Math.round(width * shape);
  const across = Math.max(3, Math.min(tiles.length, shape < 0.8 ? 4 : 6));
  const page = {
    width: 2 * MARGIN + across * (width + GAP) - GAP,
    height: 2 * MARGIN + HEAD + Math.ceil(tiles.length / across) * (height + CAPTION + GAP) - GAP,
  };

  const write = (
    text: string,
    size: number,
    color: string,
    x: number,
    y: number,
    room: number,
    most = 1,
  ): string => {
    const face = { font: PLAIN_FONT, size };
    const lines =
      text.trim() === ''
        ? []
        : setLines(text.replaceAll('\n', ' ').slice(0, 80 * most + 80), face, room - size, fonts);
    return lines
      .slice(0, most)
      .map((line, at) =>
        at === most - 1 && lines.length > most ? setLine(`${line.text}…`, face, fonts) : line,
      )
      .map(
        ({ path }, at) => `<path fill="${color}" d="${pathData(translate(path, x, y + at * size * 1.75))}"/>`,
      )
      .join('');
  };
  const inner = page.width - 2 * MARGIN;
  const marks = [
    write(title, 22, INK, MARGIN, MARGIN + 22, inner),
    write(subtitle, 12, MUTED, MARGIN, MARGIN + 54, inner),
  ];
  const pictures: Promise<OverlayOptions>[] = [];
  for (const [at, { picture, label, caption, remark }] of tiles.entries()) {
    const x = MARGIN + (at % across) * (width + GAP);
    const y = MARGIN + HEAD + Math.floor(at / across) * (height + CAPTION + GAP);
    const tone = remark && TONES[remark.tone];
    const [fill, rim] = [picture || !tone ? '#ffffff' : tone.wash, tone ? 4 : 1];
    marks.push(
      `<rect x="${x - rim / 2}" y="${y - rim / 2}" width="${width + rim}" height="${height + rim}" fill="${fill}" stroke="${tone?.ink ?? RULE}" stroke-width="${rim}"/>`,
      write(
        picture && remark ? `${label} · ${remark.title}` : label,
        10,
        tone?.ink ?? MUTED,
        x,
        y + height + 24,
        width,
      ),
      write(caption, 13, INK, x, y + height + 48, width, 2),
    );
    if (picture) {
      const fitted = sharp(picture)
        .resize(width, height, { fit: 'contain', background: '#ffffff00' })
        .png({ compressionLevel: 0 })
        .toBuffer();
      pictures.push(fitted.then((input) => ({ input, left: x, top: y })));
    } else if (remark && tone) {
      const lines = Math.floor((height - 76) / 19);
      marks.push(
        write(remark.title, 16, tone.ink, x + 20, y + 40, width - 40),
        write(remark.detail, 11, INK, x + 20, y + 72, width - 32, lines),
      );
    }
  }
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${page.width}" height="${page.height}"><rect width="100%" height="100%" fill="#ffffff"/>${marks.join('')}</svg>`;
  return {
    ...page,
    bytes: await sharp(Buffer.from(svg))
      .composite(await Promise.all(pictures))
      .removeAlpha()
      .png({ compressionLevel: 3 })
      .toBuffer(),
  };
}

/** The previews of several sides as one picture. */
export async function sideBySide(files: PngFile[]): Promise<PngFile> {
  const [first, second] = files;
  if (first && !second) return first;
  const join = { across: files.length, shim: 8, background: '#ffffff00', valign: 'centre' } as const;
  const { data, info } = await sharp(
    files.map(({ bytes }) => bytes),
    { join },
  )
    .png({ compressionLevel: 3 })
    .toBuffer({ resolveWithObject: true });
  return { bytes: data, width: info.width, height: info.height };
}
