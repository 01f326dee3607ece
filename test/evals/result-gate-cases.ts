import sharp from 'sharp';
import {
  hexOf,
  catalog as catalogSchema,
  CATALOG_FILE,
  STYLES,
  type Design,
  type Generation,
} from '#design/contracts';
import { withoutCloth } from '#design/steps/studio';
import { loadConfig, type StepContext } from '#engine/runtime';
import { photo } from '../../libs/design/pictures/src/testing/logos.js';
import { aDesign, contextWith, laidOut } from '../../libs/design/steps/src/testing/gate-fixtures.js';

export interface Case {
  /** "good", or the defect that was planted. */
  kind: string;
  /** The findings of which one must be raised: a rejection for another reason is no catch. */
  codes: string[];
  made: Generation;
  /** Holds its files. */
  context: StepContext;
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
  {
    product_type: 't-shirt',
    dimensions: { width: 896, height: 1152 },
    print: { width: 3600, height: 4800 },
    transparent: true,
  },
  { product_type: 'poster', dimensions: { width: 896, height: 1152 }, print: { width: 5400, height: 7200 } },
  { product_type: 'mug', dimensions: { width: 1536, height: 600 }, print: { width: 2700, height: 1050 } },
  {
    product_type: 'sticker',
    dimensions: { width: 1024, height: 1024 },
    print: { width: 900, height: 900 },
    transparent: true,
  },
  {
    product_type: 'patch',
    dimensions: { width: 1024, height: 1024 },
    print: { width: 1050, height: 1050 },
    transparent: true,
    max_colors: 6,
  },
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

const config = loadConfig();
const catalog = config.read(CATALOG_FILE, catalogSchema);
const pick = <T>(list: readonly T[], index: number): T => list[index % list.length]!;
const withColors = (colors: string[]) => ({
  colors,
  swatches: Object.fromEntries(colors.map((name) => [name, hexOf(name, catalog)!])),
});

/** The design without its words or its cloth, to stand for a provider's picture. */
async function bare(design: Design, context: StepContext) {
  const made = await laidOut({ ...design, text_content: [] }, context);
  return (await withoutCloth(made, async (id) => (await context.readArtifact(id)).bytes))!;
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
    const context = contextWith({}, { config });
    const png = await bare(design, context);
    // Every seventh design is laid out round a picture, as a provider's is.
    const make = async (wishes: Partial<Design>) => {
      const changed = { ...design, ...wishes };
      return laidOut(changed, context, index % 7 === 6 ? { png: await bare(changed, context) } : undefined);
    };
    const { width, height } = design.dimensions;
    const spoiled = async (kind: string, code: string, image: ReturnType<typeof sharp>): Promise<Case> => ({
      kind,
      codes: [code],
      made: await laidOut(design, context, { png: await image.png({ compressionLevel: 1 }).toBuffer() }),
      context,
    });
    /** Made to other wishes, and passed off as this order. */
    const mistaken = async (kind: string, code: string, wishes: Partial<Design>): Promise<Case> => {
      const made = await make(wishes);
      const { text_content, colors, swatches } = design;
      return {
        kind,
        codes: [code],
        made: { ...made, design: { ...made.design, text_content, colors, swatches } },
        context,
      };
    };
    yield { kind: 'good', codes: [], made: await make({}), context };

    if (lettered) {
      const text_content = design.text_content.map((text) => misspell(text, index));
      yield await mistaken('misspelled lettering', 'lettering_unreadable', { text_content });
    }
    if (index % 3 === 0) {
      const wash = sharp(png).resize(1, 2, { fit: 'fill' }).flatten({ background: 'white' });
      const blank =
        index % 2
          ? sharp(await wash.png().toBuffer()).resize(width, height, { fit: 'fill' })
          : sharp({
              create: { width, height, channels: 4, background: design.transparent ? '#0000' : '#fff' },
            });
      yield await spoiled('blank', 'blank', blank);
      yield await spoiled(
        'wrong shape',
        'wrong_size',
        sharp(png).resize(width === height ? 1344 : 1024, 1024, { fit: 'fill' }),
      );
    } else if (index % 3 === 1) {
      yield await spoiled('blurred', 'blurred', sharp(png).blur(pick([2, 3, 5, 8], Math.floor(index / 3))));
      if (design.transparent) {
        // A plain background would be cut out, and be no defect.
        const scenery = sharp(
          await sharp(await photo())
            .resize(width, height)
            .png()
            .toBuffer(),
        );
        yield await spoiled('opaque', 'not_transparent', scenery.composite([{ input: Buffer.from(png) }]));
      }
    } else if (lettered)
      yield await mistaken('missing lettering', 'lettering_unreadable', { text_content: [] });
    if (index % 2 === 0 && colors.length > 0)
      yield await mistaken('wrong colours', 'color_missing', withColors(wrongColors));
  }
}
