import { entryOf, requirements, STYLES, type Design, type Subject } from '#design/contracts';
import { orderFor } from '#design/document';
import { layOut, type Studio } from '#design/layouts';
import { previewPng, resolve } from '#design/render';
import { inHex } from './workbench.js';

const SIZE = { width: 384, height: 384 };
const PRINT = { width: 3600, height: 3600 };
const USUAL_SUBJECT = 'fox';

function noPicture(): never {
  throw new RangeError('A sample holds no picture.');
}

/** A small design in a style. Undefined when the composer has no such style, or cannot draw the character. */
export async function drawSample(
  style: string,
  shows: string | Subject[],
  studio: Studio,
): Promise<Uint8Array | undefined> {
  const { art, catalog } = studio;
  const subjects =
    typeof shows === 'string'
      ? [{ name: art.has(shows) ? shows : USUAL_SUBJECT, count: 1, color: null }]
      : shows;
  const entry = entryOf(catalog.styles, style);
  const isBadge = STYLES.some((name) => name === style);
  if (!subjects.every(({ name }) => art.has(name)) || !(isBadge || entry?.layout)) return undefined;

  const unsaid = {
    exclusions: [],
    colors: [],
    text_color: null,
    product_type: null,
    character: null,
    background: null,
    mood: null,
    reference_image: null,
  };
  const design: Design = {
    ...requirements.parse({
      ...unsaid,
      subjects,
      style,
      dimensions: SIZE,
      complexity: null,
      text_content: [],
      adjustments: { saturation: 0, brightness: 0, scale: 0 },
    }),
    // A look that is made of words shows its own name.
    text_content: isBadge ? [] : [`${entry?.label ?? style} Style`, 'Est. 2020'],
    style,
    dimensions: SIZE,
    print: PRINT,
    complexity: 'standard',
    swatches: catalog.colors,
    transparent: false,
    max_colors: null,
    seed: 7,
  };
  const cast = art.cast(inHex(subjects, studio));
  const materials = {
    cast,
    pictures: [],
    words: [],
    referencePalette: [],
    isLettered: false,
    previous: undefined,
    round: 0,
    findings: [],
  };
  const [side] = await resolve(layOut(orderFor(design, materials, studio).order, studio), studio, noPicture);
  return side && (await previewPng(side, noPicture)).bytes;
}
