import type { Size } from '#ai/contracts';
import { entryOf, type Catalog, type Requirements } from '#design/contracts';
import { termKey, termsOf } from '../english/terms.js';
import { splice, type Span } from '../english/tokens.js';

const UNIT = String.raw`(?: ?(?:px|pixels?|inch(?:es)?|cm|mm|ft|in(?=[.,]|$| ?[x×])|["”]))`;
const NUMBER = String.raw`(\d{1,6}(?:\.\d{1,3})?)`;
const LEAD = String.raw`(?:\b(?:in|at|as|with|sized?:?|of) (?:an? )?)?`;
const SHAPE_WORD = '(?:aspect ratio|aspect|ratio|format|orientation|layout|mode|shape|size|resolution)';

const MEASURE = new RegExp(
  String.raw`${LEAD}(?<![\w.])${NUMBER}(${UNIT})?(?: wide)? ?(?:[x×*]|by) ?${NUMBER}(${UNIT}|in\b)?(?: high| tall)?(?!\w)( ${SHAPE_WORD})?`,
  'gi',
);
const RATIO = new RegExp(
  String.raw`${LEAD}((?:--ar|${SHAPE_WORD}(?: of|:)?) )?(?<![\w.:])${NUMBER} ?(?::|/|to) ?${NUMBER}(?![\w:])( ${SHAPE_WORD})?`,
  'gi',
);
const LENGTH = new RegExp(
  String.raw`${LEAD}(?<![\w./])${NUMBER}[ -]?(inch(?:es)?|(?<=\d)in\b|in(?= (?:wide|tall))|cm|mm|ft|["”])(?: ?(wide|across|tall|high|long|round|(?:in )?diameter))?(?!\w)`,
  'gi',
);
const FULL_BLEED =
  /(?<!\b(?:no|not|without) )\b(?:(?:with|as|in) (?:an? )?)?(?:full[ -]bleed|edge[ -]to[ -]edge)\b/i;
const COMMON_RATIOS = new Set(
  '1:1 4:3 3:4 16:9 9:16 3:2 2:3 5:4 4:5 2:1 1:2 3:1 21:9 16:10 5:7 7:5'.split(' '),
);
const TELLS_TIME =
  /\b(?:clock|watch|alarm|time|score|scoreboard|verse|psalm|john)\b[^,.]{0,24}$|\b(?:showing|reads?|reading|displaying) $/i;
const NAMED: Record<string, Size> = {
  '720p': { width: 1280, height: 720 },
  '1080p': { width: 1920, height: 1080 },
  'full hd': { width: 1920, height: 1080 },
  '1440p': { width: 2560, height: 1440 },
};
const SMALLEST_EDGE = 64;
const LONGEST_RATIO = 20;

const INCHES_IN: [unit: RegExp, inches: number][] = [
  [/cm/i, 1 / 2.54],
  [/mm/i, 1 / 25.4],
  [/ft/i, 12],
  [/./, 1],
];
/** With no unit, only these are surely inches: "30x40" may be centimetres, and "16x9" a ratio. */
const STOCK_SIZES = new Set(
  '2x2 3x3 4x6 5x7 8x10 8.5x11 11x14 11x17 12x16 12x18 16x20 18x24 24x36'.split(' '),
);
/** The long and short sides of A2 to A6 follow each other, in millimetres. */
const PAPER_SIDES = [594, 420, 297, 210, 148, 105];

export type Sized = Pick<Requirements, 'dimensions' | 'print_inches' | 'print_length'> & { layout?: string };
type Found = Span & { sized: Sized };

/** Takes a size or shape out of a text. An explicit size beats a ratio, which beats a word. */
export function liftSize(text: string, catalog: Catalog): { text: string; sized: Sized } {
  const found = [...measures(text, catalog), ...ratios(text, catalog), ...shapeWords(text, catalog)];
  const isFree = ({ start, end }: Span): boolean => !found.some((it) => it.start < end && start < it.end);
  const [length] = found.some(({ sized }) => sized.print_inches) ? [] : lengths(text, catalog).filter(isFree);
  const [bleed] = fullBleed(text);
  const spans = [...found, length ?? [], bleed ?? []];
  return {
    text: splice(
      text,
      spans.flat().map((span) => ({ ...span, put: ' ' })),
    ),
    sized: {
      ...length?.sized,
      ...(found[0]?.sized ?? { dimensions: null }),
      ...(bleed && { layout: 'full_bleed' }),
    },
  };
}

/** The text with blanks, of the same length, for its single measures, ratios and "full bleed", where those are not words to print. */
export function withoutPrintTerms(text: string, catalog: Catalog): string {
  // After a word, a ratio may be a chapter and verse.
  const shapes = ratios(text, catalog).filter(({ start }) => /, *$/.test(text.slice(0, start)));
  const terms = [...lengths(text, catalog), ...shapes, ...fullBleed(text)].filter(({ start }) => {
    const before = text.slice(0, start);
    const isQuoted = (before.match(/(?<!\d)["”]|[“«»]/g)?.length ?? 0) % 2 === 1;
    return (
      !isQuoted && !/(?:\b(?:say(?:s|ing)?|read(?:s|ing)|words?|text|writ\w+)\b|[:'‘])[^,.]*$/i.test(before)
    );
  });
  return terms.reduce(
    (rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
    text,
  );
}

function fullBleed(text: string): Span[] {
  const match = FULL_BLEED.exec(text);
  return match ? [{ start: match.index, end: match.index + match[0].length }] : [];
}

/** The catalogue's size for a ratio, else about a megapixel in that shape. */
function sizeForRatio(width: number, height: number, catalog: Catalog): Size | null {
  const ratio = width / height;
  if (!(ratio >= 1 / LONGEST_RATIO && ratio <= LONGEST_RATIO)) return null;
  const listed = Object.entries(catalog.ratios).find(([id]) => {
    const [across = 0, down = 1] = id.split(':').map(Number);
    return Math.abs(across / down - ratio) < 0.001;
  });
  const edge = (factor: number) => Math.round((1024 * factor) / 8) * 8;
  return listed?.[1].size ?? { width: edge(Math.sqrt(ratio)), height: edge(1 / Math.sqrt(ratio)) };
}

function at(match: RegExpExecArray, dimensions: Size | null | undefined, inches?: [number, number]): Found[] {
  if (!dimensions) return [];
  const sized = { dimensions, ...(inches && { print_inches: inches }) };
  return [{ start: match.index, end: match.index + match[0].length, sized }];
}

function inInches(width: number, height: number, unit: string): [number, number] | undefined {
  const isStock = STOCK_SIZES.has(`${Math.min(width, height)}x${Math.max(width, height)}`);
  const factor = INCHES_IN.find(([pattern]) => pattern.test(unit))?.[1] ?? (isStock ? 1 : undefined);
  const inches = (length: number): number =>
    Math.max(0.001, Math.round(length * (factor ?? 1) * 1000) / 1000);
  return factor === undefined ? undefined : [inches(width), inches(height)];
}

function measures(text: string, catalog: Catalog): Found[] {
  const typed = Array.from(text.matchAll(MEASURE)).flatMap((match) => {
    const [width, height] = [Number(match[1]), Number(match[3])];
    const unit = match[4] ?? match[2] ?? '';
    const inPixels = /p/i.test(unit) || (!unit && Math.min(width, height) >= SMALLEST_EDGE);
    if (inPixels)
      return at(
        match,
        width >= 1 && height >= 1 ? { width: Math.round(width), height: Math.round(height) } : null,
      );
    // Small bare numbers measure the design only when no thing follows: "a 5x7 card", but "a 4x4 truck".
    const measuresDesign =
      unit !== '' ||
      match[5] !== undefined ||
      (endsOrNamesDesign(text, match, catalog) && width * height !== 16);
    return measuresDesign
      ? at(match, sizeForRatio(width, height, catalog), inInches(width, height, unit))
      : [];
  });
  const named = Array.from(
    text.matchAll(
      /\b(?:in |at )?(720p|1080p|1440p|full hd|(?<!audi )a[2-6])\b(?: size| paper)?(?:,? (?:landscape|portrait)\b(?! of))?/gi,
    ),
  );
  return [
    ...typed,
    ...named.flatMap((match) => {
      const name = match[1]?.toLowerCase() ?? '';
      const screen = entryOf(NAMED, name);
      if (screen) return at(match, screen);
      const isLandscape = /\b(?:landscape|horizontal)\b/i.test(
        text.slice(Math.max(0, match.index - 12), match.index + 24),
      );
      const [long = 297, short = 210] = PAPER_SIDES.slice(Number(name.slice(1)) - 2);
      const [across, down] = isLandscape ? [long, short] : [short, long];
      return at(match, sizeForRatio(across, down, catalog), inInches(across, down, 'mm'));
    }),
  ];
}

/** One measure is the design's where it stands before the product or by itself, and not in "a 12 inch pizza shirt". */
function lengths(text: string, catalog: Catalog): Found[] {
  return Array.from(text.matchAll(LENGTH)).flatMap((match): Found[] => {
    const [whole, amount, unit = '', way = ''] = match;
    const [start, end] = [match.index, match.index + whole.length];
    const inches =
      Math.round(Number(amount) * (INCHES_IN.find(([it]) => it.test(unit))?.[1] ?? 1) * 1000) / 1000;
    const next =
      text
        .slice(end, end + 60)
        .split(/[,.;]|\b(?:on|for|of|with)\b/i)[0]
        ?.trim()
        .split(/\s+/) ?? [];
    const products = next.slice(0, 4).map((word) => termsOf(catalog).known.get(termKey(word.toLowerCase())));
    const product = products.find((term) => term?.kind === 'product');
    // On a garment, or at a calibre's or a film's size, it more likely measures the thing that is drawn.
    const isCutToSize =
      product?.kind === 'product' &&
      !catalog.products[product.id]?.placements.length &&
      inches >= 1.5 &&
      unit !== 'ft';
    const isAlone =
      next[0] === '' &&
      unit !== 'ft' &&
      (way !== '' || !/^\d/.test(whole) || /(?:^|[,;(]|\bit|\babout)\s*$/i.test(text.slice(0, start)));
    const isPlaced = /^(?:left[ -]chest|chest|sleeve|pocket) (?:print|logo|design)/i.test(next.join(' '));
    if (
      inches === 0 ||
      !(isAlone || isCutToSize || isPlaced || endsOrNamesDesign(text, match, catalog, false))
    )
      return [];
    const along = /wide|across/i.test(way) ? 'width' : /tall|high/i.test(way) ? 'height' : 'longest';
    return [{ start, end, sized: { dimensions: null, print_length: { inches, along } } }];
  });
}

function ratios(text: string, catalog: Catalog): Found[] {
  return Array.from(text.matchAll(RATIO)).flatMap((match) => {
    const [whole, cueBefore, across = '', down = '', cueAfter] = match;
    const end = match.index + whole.length;
    const isTime =
      TELLS_TIME.test(text.slice(Math.max(0, match.index - 40), match.index)) ||
      /^ ?(?:[ap]\.?m\b|o'clock|scale\b)/i.test(text.slice(end, end + 10));
    const isCommon = /\d ?: ?\d/.test(whole) && COMMON_RATIOS.has(`${across}:${down}`) && !isTime;
    return cueBefore || cueAfter || isCommon
      ? at(match, sizeForRatio(Number(across), Number(down), catalog))
      : [];
  });
}

/** "Portrait" and "square" are shapes only where they cannot be the subject. */
function shapeWords(text: string, catalog: Catalog): Found[] {
  const sizes = new Map(
    Object.values(catalog.ratios).flatMap(({ label, words, size }) =>
      [label, ...words].map((word) => [word.toLowerCase(), size] as const),
    ),
  );
  const words = text.matchAll(new RegExp(String.raw`\b(in )?(\p{L}{4,20})\b( ${SHAPE_WORD}\b)?`, 'giu'));
  return Array.from(words).flatMap((match) => {
    const word = match[2]?.toLowerCase() ?? '';
    if (!sizes.has(word)) return [];
    const before = text.slice(Math.max(0, match.index - 16), match.index);
    const after = text.slice(match.index + match[0].length, match.index + match[0].length + 12);
    const endsClause = /^\s*(?:$|[,.;!]|please|instead|and\b)/i.test(after);
    // In the middle of a list of keywords, these four describe the picture.
    const isKeyword =
      /^(?:portrait|landscape|wide|tall)$/.test(word) && /^,/.test(after) && !/\bit $/i.test(before);
    const standsAlone =
      endsClause &&
      (match[1] !== undefined || (!isKeyword && /(?:^|[,;]|\b(?:it|to|but))\s*$/i.test(before)));
    const shapesDesign =
      !endsClause && /(?:^|\ban?)\s*$/i.test(before) && endsOrNamesDesign(text, match, catalog, false);
    return match[3] !== undefined || standsAlone || shapesDesign || word === 'widescreen'
      ? at(match, sizes.get(word))
      : [];
  });
}

function endsOrNamesDesign(text: string, match: RegExpExecArray, catalog: Catalog, mayEnd = true): boolean {
  const end = match.index + match[0].length;
  const [first = '', second = ''] = text
    .slice(end, end + 40)
    .trim()
    .toLowerCase()
    .split(/[\s,.]+/);
  if (/^\s*(?:$|[,.;]|(?:in|with|of|please)\b)/i.test(text.slice(end, end + 10))) return mayEnd;
  const isProduct = (name: string) => termsOf(catalog).known.get(termKey(name))?.kind === 'product';
  return (
    /^(?:image|picture|design|print|version|wallpaper|one)$/.test(first) ||
    isProduct(first) ||
    isProduct(first + second) ||
    (mayEnd && isProduct(second))
  );
}
