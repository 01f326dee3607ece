import sharp from 'sharp';
import type { LetteringLine } from '#ai/contracts';
import type { Design } from '#design/contracts';
import type { Warning } from '#engine/contracts';
import { isDark } from '../color/tones.js';
import { svgDocument } from '../draw/svg.js';
import { chooseStyle } from '../scene/style-names.js';
import { swatch } from '../scene/swatch.js';
import { styles } from '../styles/index.js';
import { paintText } from './paint-text.js';
import { prepareText } from './prepare-text.js';
import { fitBlock, inPixels, placeBlock, resized } from './set-text.js';

const THUMBNAIL = 48;
const BAND = 14;

/** How busy and how light the top or the bottom of a grey thumbnail is. */
function survey(grey: Buffer, edge: 'top' | 'bottom'): { busy: number; light: number } {
  const start = edge === 'top' ? 0 : (THUMBNAIL - BAND) * THUMBNAIL;
  const band = [...grey.subarray(start, start + BAND * THUMBNAIL)];
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  return { busy: mean(band.map((value, i) => Math.abs(value - (band[i - 1] ?? value)))), light: mean(band) };
}

/** Sets a design's lettering over a picture, along the edge asked for, else the calmer of top and bottom. */
export async function typeset(
  image: Uint8Array,
  design: Design,
): Promise<{ png: Buffer; lettering: LetteringLine[]; warnings: Warning[] }> {
  const { text, warnings } = prepareText(design.text_content);
  const picture = sharp(image, { autoOrient: true });
  if (text.length === 0) return { png: await picture.png().toBuffer(), lettering: [], warnings };

  const { autoOrient: size, hasAlpha } = await picture.metadata();
  const grey = await picture
    .clone()
    .resize(THUMBNAIL, THUMBNAIL, { fit: 'fill' })
    .flatten({ background: '#909090' })
    .greyscale()
    .raw()
    .toBuffer();
  const [top, bottom] = [survey(grey, 'top'), survey(grey, 'bottom')];
  // The top must win clearly, so that the preview and its upscaled print choose alike.
  const atTop = design.text_position ? design.text_position === 'top' : top.busy + 2 < bottom.busy * 0.6;

  const scale = Math.min(size.width, size.height) / 1000;
  const view = { x: 0, y: 0, w: size.width / scale, h: size.height / scale };
  const { face } = styles[chooseStyle(design.style).style];
  const share = Math.min(0.5, 0.2 + text.join('').length / 600 + (text.length - 1) * 0.05);
  const room = resized({ w: view.w - 180, h: view.h * share, maxSize: 190 }, design.text_size, view.h * 0.7);
  const block = fitBlock(text, face, room);
  const lines = placeBlock(block, view.w / 2, atTop ? 80 : view.h - 80 - block.h);

  const color =
    swatch(design, design.text_color) ?? ((atTop ? top : bottom).light > 170 ? '#1c1a22' : '#ffffff');
  const markup = paintText(lines, () => ({
    color,
    outline: isDark(color) ? '#ffffff' : '#1c1a22',
    weight: 0.085,
  }));

  // Only the strip that holds the lettering is rasterised, which matters at print size.
  const from = Math.floor((atTop ? 0 : view.h - 160 - block.h) * scale);
  const height = Math.max(1, Math.min(size.height - from, Math.ceil((block.h + 160) * scale)));
  const strip = svgDocument(
    { width: size.width, height },
    { ...view, y: from / scale, h: height / scale },
    markup,
  );
  picture.composite([{ input: Buffer.from(strip), left: 0, top: from }]);
  if (!hasAlpha) picture.removeAlpha();
  const png = await picture.png({ compressionLevel: 3 }).toBuffer();
  return { png, lettering: lines.map((line) => inPixels(line, view, scale)), warnings };
}
