import sharp from 'sharp';
import { typeset } from '#design/composer';
import type { Generation } from '#design/contracts';
import type { Warning } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';
import { plainPictureOf } from '../generate/task.js';
import { borderColorOf } from '../pixels/border.js';
import { rgbaOf, sizeOf } from '../pixels/convert.js';
import { cutOut } from '../pixels/cut-out.js';
import { PRINT_DPI } from './density.js';

/** Up to this much of one side may be trimmed to fill the print area; more would change the design. */
const MAX_TRIM = 0.06;

/** A provider's picture at print size, with its lettering set again so that the letters stay sharp. */
export async function enlarge(
  generation: Generation,
  context: StepContext,
): Promise<{ png: Uint8Array; warnings: Warning[] }> {
  const { design, stage1 } = generation;
  const { print, transparent } = design;
  const { bytes } = await context.readArtifact(plainPictureOf(generation).id);
  const art = transparent && stage1 ? (await cutOut(bytes)).png : bytes;

  const { width, height } = await sizeOf(art);
  const scales = [print.width / width, print.height / height];
  const fills = !transparent && Math.min(...scales) / Math.max(...scales) >= 1 - MAX_TRIM;
  const scale = fills ? Math.max(...scales) : Math.min(...scales);
  // Lettering is set before any margins are added, so that it stands where the person saw it.
  const size = fills ? print : { width: Math.round(width * scale), height: Math.round(height * scale) };
  let png: Uint8Array = await sharp(art)
    .resize({ ...size, fit: 'cover' })
    .png()
    .toBuffer();
  if (stage1 && design.text_content.length > 0)
    ({ png } = await typeset(png, { ...design, dimensions: size }));

  const warnings: Warning[] = [];
  if (scale > 1.01) {
    const detail = `The picture was enlarged from ${width}×${height}, so it has the detail of ${Math.round(PRINT_DPI / scale)} dpi, not ${PRINT_DPI}.`;
    warnings.push({ code: 'upscaled', detail });
  }
  if (size.width === print.width && size.height === print.height) return { png, warnings };

  if (!transparent) {
    warnings.push({
      code: 'print_margins',
      detail: "The picture's shape is not the print area's, so it is centred between plain margins.",
    });
  }
  const [r, g, b] = borderColorOf(await rgbaOf(art));
  const background = { r, g, b, alpha: transparent ? 0 : 1 };
  return {
    png: await sharp(png)
      .resize({ ...print, fit: 'contain', background })
      .png()
      .toBuffer(),
    warnings,
  };
}
