import type { Size } from '#ai/contracts';
import { detailsOf, missingFields } from '#design/brief';
import { COMPOSER, type Brief, type Catalog } from '#design/contracts';
import type { Warning } from '#engine/contracts';

/** Where a plan falls short of what was asked for. Each is told to the person with the result. */

const USE_DIFFUSION = 'Set CAIRN_IMAGE_MODEL to a diffusion model for that.';
const MOST_NAMED = 6;
const listed = new Intl.ListFormat('en-GB');

const POINTED_AT: Record<string, string> = {
  text_content: 'lettering, but not its words. Send them in quotes',
  reference_image: 'a picture of yours, but none was uploaded. Send it as the reference image',
  picture: 'a logo or photo of yours, but none was uploaded. Send it as the picture',
  character: 'a character, but not which. Name or describe it',
};

export function sizeWarning(wanted: Size, size: Size, modelId: string): Warning[] {
  if (wanted.width === size.width && wanted.height === size.height) return [];
  const detail = `The image model cannot make ${wanted.width}×${wanted.height}, so the picture is ${size.width}×${size.height}, the nearest that it can.`;
  return [{ code: 'size_changed', detail, advice: `The sizes of ${modelId} are in models.yaml.` }];
}

/** The composer reads no prompt, so whatever fits no field is lost on it. */
export function wordingWarning(brief: Brief, modelId: string, catalog: Catalog): Warning[] {
  if (modelId !== COMPOSER) return [];
  if (brief.edit?.changed.includes('description')) {
    const detail =
      'The built-in composer changes subjects, colours, lettering, style and size, and may not show the rest of this edit.';
    return [{ code: 'edit_not_drawn', detail, advice: USE_DIFFUSION }];
  }
  const details = detailsOf(brief, catalog).slice(0, MOST_NAMED);
  if (details.length === 0) return [];
  const detail = `The built-in composer has one drawing of each subject, which does not follow ${listed.format(details.map((word) => `"${word}"`))}.`;
  return [{ code: 'detail_not_drawn', detail, advice: USE_DIFFUSION }];
}

/** What the request points at ("with my logo"), when the job may not ask for it. */
export function unaskedWarnings(brief: Brief, catalog: Catalog): Warning[] {
  return missingFields(brief, catalog)
    .filter((field) => brief.implied?.includes(field) && !brief.edit)
    .flatMap((field) => POINTED_AT[field] ?? [])
    .map((lack) => ({ code: 'field_not_given', detail: `The request mentions ${lack} to add it.` }));
}
