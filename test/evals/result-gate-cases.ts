import sharp from 'sharp';
import { hexOf } from '#design/brief';
import { composeScene, renderScene, STYLES, typeset } from '#design/composer';
import { catalog as catalogSchema, CATALOG_FILE, type Design, type Generation } from '#design/contracts';
import { loadConfig } from '#engine/runtime';
import { aDesign } from '../../libs/design/steps/src/testing/gate-fixtures.js';

export interface Case {
  /** "good", or the defect that was planted. */
  kind: string;
  /** The findings of which one must be raised: a rejection for another reason is no catch. */
  codes: string[];
  png: Uint8Array;
  made: Partial<Generation> & { design: Design };
}

const halves = {
  tuning: {
    seed: 100,
    subjects: ['fox', 'cactus', 'rocket', 'cat', 'mountain', 'guitar', 'owl'],
    texts: [
      'Stay Wild',
      'Good Vibes Only',
      'Est. 1987',
      "Zoë's Bakery",
      'HELLO',
      'Happy Birthday Grandma',
      'Camp Life',
      'No Parking',
      'Just Keep Going',
      'Dad',
      'Lake Tahoe\n2024',
    ],
  },
  heldOut: {
    seed: 5000,
    subjects: ['whale', 'sunflower', 'bicycle', 'dog', 'pizza', 'butterfly', 'anchor'],
    texts: [
      'Make Waves',
      'Brunch Club',
      'Class of 2031',
      "Renée's Garden",
      'EXPLORE',
      'Best Teacher in the World',
      'Ride On',
      'Fresh & Local',
      'Adventure Awaits',
      'Yum',
      'Portland\nOregon',
    ],
  },
};

const products: Partial<Design>[] = [
  { product_type: 't-shirt', dimensions: { width: 896, height: 1152 }, transparent: true },
  { product_type: 'poster', dimensions: { width: 896, height: 1152 } },
  { product_type: 'mug', dimensions: { width: 1536, height: 600 } },
  { product_type: 'sticker', dimensions: { width: 1024, height: 1024 }, transparent: true },
  { product_type: 'patch', dimensions: { width: 1024, height: 1024 }, transparent: true, max_colors: 12 },
];

/** What is asked for, and what is drawn in its place to plant the wrong colours. */
const palettes: [string[], string[]][] = [
  [
    ['orange', 'teal'],
    ['purple', 'gray'],
  ],
  [['purple'], ['green']],
  [
    ['red', 'navy', 'cream'],
    ['green', 'yellow'],
  ],
  [
    ['green', 'gold'],
    ['pink', 'blue'],
  ],
  [
    ['pink', 'mint'],
    ['brown', 'navy'],
  ],
  [
    ['blue', 'white'],
    ['red', 'black'],
  ],
  [[], []],
  [
    ['black', 'yellow'],
    ['blue', 'pink'],
  ],
  [['brown', 'green', 'sky blue'], ['magenta']],
];

const catalog = loadConfig().read(CATALOG_FILE, catalogSchema);
const pick = <T>(list: readonly T[], index: number): T => list[index % list.length]!;
const withColors = (colors: string[]) => ({
  colors,
  swatches: Object.fromEntries(colors.map((name) => [name, hexOf(name, catalog)!])),
});

async function draw(design: Design, lettered: boolean) {
  const { scene, drawnSubjects, warnings } = composeScene(
    lettered ? design : { ...design, text_content: [] },
  );
  const { png, lettering } = await renderScene(scene);
  return { png, made: { design, drawn_subjects: drawnSubjects, lettering, warnings } };
}

/** As a provider's picture is lettered: drawn bare, then typeset. */
async function drawThenTypeset(design: Design, lettered: boolean) {
  const bare = await draw(design, false);
  const { png, lettering } =
    lettered && design.text_content.length > 0
      ? await typeset(bare.png, design)
      : { png: bare.png, lettering: [] };
  return { png, made: { design, drawn_subjects: null, lettering, warnings: [] } };
}

/** Changes, drops or doubles one letter. */
function misspell(text: string, index: number): string {
  const places = [...text.matchAll(/[a-z]/gi)].map((match) => match.index);
  const at = pick(places, index * 7 + 1);
  const letter = text.charAt(at);
  const other = pick(
    ['e', 'a', 'r', 'n', 'u', 's'].filter((each) => each !== letter.toLowerCase()),
    index,
  );
  return (
    text.slice(0, at) +
    pick([letter === letter.toLowerCase() ? other : other.toUpperCase(), '', letter + letter], index) +
    text.slice(at + 1)
  );
}

/** Good designs across styles, products, palettes and lettering, each followed by spoiled copies. */
export async function* resultGateCases(half: keyof typeof halves, count: number): AsyncGenerator<Case> {
  const { seed, subjects, texts } = halves[half];
  for (let index = 0; index < count; index++) {
    const [colors, wrongColors] = pick(palettes, index);
    const lettered = Math.floor(index / STYLES.length) % 4 !== 3;
    const design = aDesign({
      ...pick(products, index),
      ...withColors(colors),
      style: pick(STYLES, index),
      subjects: [{ name: pick(subjects, index), count: 1, color: null }],
      text_content: lettered ? [pick(texts, index)] : [],
      seed: seed + index,
    });
    const maker = index % 7 === 6 ? drawThenTypeset : draw;
    const { png, made } = await maker(design, true);
    const { width, height } = design.dimensions;
    const spoiled = async (
      kind: string,
      codes: string[],
      image: ReturnType<typeof sharp>,
    ): Promise<Case> => ({ kind, codes, made, png: await image.png({ compressionLevel: 1 }).toBuffer() });
    yield { kind: 'good', codes: [], png, made };

    if (lettered) {
      const wrong = await maker(
        { ...design, text_content: design.text_content.map((text) => misspell(text, index)) },
        true,
      );
      // The account of the lettering claims the right text, so only the pixels can give it away.
      const lettering = wrong.made.lettering.map((line, at) => ({
        ...line,
        text: made.lettering[at]?.text ?? line.text,
      }));
      yield {
        kind: 'misspelled lettering',
        codes: ['lettering_unreadable'],
        png: wrong.png,
        made: { ...made, lettering },
      };
    }
    if (index % 3 === 0) {
      const wash = sharp(png).resize(1, 2, { fit: 'fill' }).flatten({ background: 'white' });
      const blank =
        index % 2
          ? sharp(await wash.png().toBuffer()).resize(width, height, { fit: 'fill' })
          : sharp({
              create: { width, height, channels: 4, background: design.transparent ? '#0000' : '#fff' },
            });
      yield await spoiled('blank', ['blank'], blank);
      yield await spoiled(
        'wrong shape',
        ['wrong_size'],
        sharp(png).resize(width === height ? 1344 : 1024, 1024, { fit: 'fill' }),
      );
    } else if (index % 3 === 1) {
      yield await spoiled('blurred', ['blurred'], sharp(png).blur(pick([2, 3, 5, 8], Math.floor(index / 3))));
      if (design.transparent)
        yield await spoiled('opaque', ['not_transparent'], sharp(png).flatten({ background: 'white' }));
    } else if (lettered) {
      yield {
        kind: 'missing lettering',
        codes: ['lettering_unreadable'],
        png: (await maker(design, false)).png,
        made,
      };
    }
    if (index % 2 === 0 && colors.length > 0) {
      const wrong = await maker({ ...design, ...withColors(wrongColors) }, true);
      yield {
        kind: 'wrong colours',
        codes: ['color_missing'],
        png: wrong.png,
        made: { ...wrong.made, design },
      };
    }
  }
}
