import type { TextLayer, TextRole } from '#design/contracts';
import { contrast } from '#design/art';
import { inset, type Box } from '#design/geometry';
import { graphemes, measureArch, measureBlock, type Measure } from '#design/text';
import { colorOf } from '../colors.js';
import type { SlotName, TextSlot } from '../files/layout-file.js';
import type { Part } from '../order/parts.js';
import { movedLayers, type Piece, type Setup } from './piece.js';
import { shapeLayer } from './shape-piece.js';

const ROLES: Record<SlotName, TextRole> = {
  intro: 'intro',
  lead: 'headline',
  headline: 'headline',
  tail: 'headline',
  year: 'detail',
  number: 'number',
  subline: 'subline',
  detail: 'detail',
};

/** The tallest that lesser lines may be beside the headline. */
const RANKS: Partial<Record<SlotName, number>> = { intro: 0.6, subline: 0.7, detail: 0.52 };
/** An arch whose letters would be under this share of their usual height is set straight, on several lines. */
const LEAST_ARCH = 0.38;

type Style = Pick<TextSlot, 'font' | 'capitals' | 'tracking' | 'color'> & Partial<TextSlot>;

/** A part's layer as its slot and the customer's wishes dress it, still without its size. */
export function dressed(part: Part, slot: Style, setup: Setup): TextLayer {
  const { studio, wishes, isCoarse, legible } = setup;
  const usual =
    typeof slot.font === 'string' ? slot.font : (slot.font[wishes.look.style] ?? Object.values(slot.font)[0]);
  const isMain = ROLES[part.slot] === 'headline' || part.slot === 'number';
  const wished = isMain ? wishes.font : null;
  const named = studio.fonts.resolve(part.chosen?.font ?? wished ?? usual ?? 'sans');
  const isShouted =
    (part.chosen?.capitals ?? wishes.capitals) === true ||
    (/\p{Lu}{3}/u.test(part.text) && !/\p{Ll}/u.test(part.text));
  const font = isShouted && !part.chosen?.font && !wished ? studio.fonts.forCapitals(named) : named;
  const { joined } = studio.fonts.face(font).entry;
  // A script cannot be read in capitals, and a web address may not work in them.
  const keepsCase = joined || /@|www\.|\.[a-z]{2,}\b|\bMa?c\p{Lu}/u.test(part.text);
  const hasEffects = !isCoarse && slot.on === undefined;
  const style = {
    font,
    paint:
      slot.on === 'ribbon' || slot.on === 'bar'
        ? 'ground'
        : wishes.text_color
          ? 'primary'
          : legible(slot.color),
    capitals: wishes.capitals ?? (slot.capitals && !keepsCase),
    tracking: isCoarse ? Math.max(0.06, Math.min(slot.tracking, 0.12)) : slot.tracking,
    outline: hasEffects ? (slot.outline ?? null) : null,
    shadow: hasEffects ? (slot.shadow ?? null) : null,
    worn: setup.isWorn && (isMain || part.slot === 'year'),
    ...part.chosen,
  };
  const role = slot.is_name && part.slot === 'headline' ? 'name' : ROLES[part.slot];
  const isPlain = part.chosen?.paint !== undefined || wishes.text_color !== null;
  const trim =
    slot.trim && !isCoarse && (slot.trim !== 'swash' || /^[\p{Script=Latin}\P{L}]+$/u.test(part.text));
  return {
    id: role === 'name' ? role : part.slot,
    kind: 'text',
    role: part.chosen?.role ?? role,
    text: part.text,
    line: part.line,
    ...(part.part !== undefined && { part: part.part }),
    ...style,
    color: colorOf(style.paint, setup.palette),
    box: { x: 0, y: 0, width: 1, height: 1 },
    letter_in: 1,
    form: slot.form ?? 'straight',
    ...(slot.tilt !== undefined && { tilt: slot.tilt }),
    ...(slot.line_colors && !isPlain && { line_paints: slot.line_colors.map(legible) }),
    ...(slot.trim &&
      trim && { trim: { kind: slot.trim, paint: slot.trim === 'swash' ? style.paint : 'accent' } }),
    ...(part.chosen && { chosen: part.chosen }),
  };
}

const centred = ({ width, height }: Measure): Box => ({ x: -width / 2, y: 0, width, height });

/** Sets one part in its slot. `headline` is the height that the headline's capitals came to. */
export function textPiece(part: Part, slot: TextSlot, headline: number | undefined, setup: Setup): Piece {
  const { studio, floor, stretch, aspect } = setup;
  const layer = dressed(part, slot, setup);
  // A script's small letters are low, so it needs taller capitals to look the same size.
  const allowance = studio.fonts.face(layer.font).entry.joined ? 1.4 : 1;
  const ranked = headline === undefined ? Infinity : (RANKS[part.slot] ?? Infinity) * allowance * headline;
  const letter = Math.max(floor, Math.min(slot.letter, ranked));
  const width = slot.width * stretch;
  // Space follows the size of the type, so that a design of small letters does not fall apart.
  const gapFor = (size: number): number => slot.gap * Math.min(1.6, Math.max(0.7, size / slot.letter));

  if (slot.form === 'arch' && !part.text.includes('\n')) {
    // Tilted far, one Arabic letter begins to look like another.
    const degrees = /\p{Script=Arabic}/u.test(part.text) ? Math.min(slot.curve, 24) : slot.curve;
    const { arc, radius, ...arch } = measureArch(layer, { width, letter, degrees }, studio.fonts);
    if (arch.letter >= Math.max(floor, LEAST_ARCH * slot.letter)) {
      const inner = radius * (1 - arc.band);
      const underside = (x: number): number =>
        Math.min(arch.height, radius - Math.sqrt(Math.max(0, inner ** 2 - x ** 2)));
      const layers = [{ ...layer, box: centred(arch), letter_in: arch.letter, arc }];
      return {
        ...arch,
        layers,
        gap: slot.gap,
        letters: [arch.letter],
        ...(arc.degrees > 0 && { underside }),
      };
    }
  }

  const length = graphemes(part.text).length;
  const isLong = length > 10 + 11 * slot.lines;
  const form = slot.form === 'arch' ? 'straight' : slot.form;
  const { tilt, trim, ...level } = layer;
  const flat: TextLayer = isLong ? { ...level, form } : { ...layer, form };
  const measure = (maxLines: number, reluctance: number): Measure =>
    measureBlock(
      flat,
      {
        width,
        height:
          form === 'straight'
            ? Infinity
            : Math.max(slot.height, Math.min(100, length)) * Math.max(1, 0.75 / aspect),
        letter,
        maxLines,
        reluctance,
      },
      studio.fonts,
    );
  const usual = measure(
    isLong ? Math.max(slot.lines + 1, Math.round(Math.sqrt(length / 1.7))) : slot.lines,
    form === 'straight' && length < 60 ? (part.slot in RANKS && length <= 28 ? 1.7 : 1.3) : 1.06,
  );
  const block = usual.smallest < floor ? measure(12, 1.05) : usual;
  const piece = {
    ...block,
    layers: [{ ...flat, box: centred(block), letter_in: block.letter }],
    gap: gapFor(block.letter),
    letters: [block.letter, block.smallest],
  };
  if (slot.on === undefined) return piece;
  return slot.on === 'initial' ? acrossInitial(piece, part, slot, setup) : onPlate(piece, slot, setup);
}

function onPlate(words: Piece, slot: TextSlot, setup: Setup): Piece {
  const pad = (words.letters[0] ?? 0) * 0.42;
  const band = inset(
    { x: -words.width / 2 - pad, y: pad, width: words.width + 2 * pad, height: words.height },
    -pad,
  );
  // A ribbon's tails stand out at each end, and hang a little lower.
  const tails = Math.min(band.height, 14);
  const box =
    slot.on === 'ribbon'
      ? {
          ...band,
          x: band.x - tails * 0.8,
          width: band.width + tails * 1.6,
          height: band.height + tails * 0.3,
        }
      : band;
  // The words are the cloth showing through, so the plate must stand well out from it.
  const plate = shapeLayer(
    slot.on === 'ribbon' ? 'ribbon' : 'rectangle',
    box,
    [contrast(colorOf(slot.color, setup.palette), setup.palette.ground) >= 4 ? slot.color : 'primary'],
    {
      ...setup,
      isWorn: false,
    },
  );
  const layers = [
    { ...plate, ...(slot.on === 'ribbon' && { tails: tails / box.height }) },
    ...movedLayers(words.layers, 0, pad),
  ];
  return { ...words, layers, width: box.width, height: box.height };
}

/** A split monogram: the name runs through a gap in its own first letter. */
function acrossInitial(words: Piece, part: Part, slot: TextSlot, setup: Setup): Piece {
  const letter = /\p{Lu}/u.exec(part.text.replace(/^the /i, '').toUpperCase())?.[0];
  const pad = (words.letters[0] ?? 0) * 0.6;
  const height = 74;
  if (letter === undefined || words.height > height * 0.3) return words;
  const top = (height - words.height) / 2;
  const width = Math.max(words.width + 2 * pad, height * 1.15);
  const initial = {
    letter,
    font: 'playfair-display',
    from: (top - pad) / height,
    to: (top + words.height + pad) / height,
  };
  const shape = shapeLayer(
    'initial',
    { x: -width / 2, y: 0, width, height },
    [setup.legible('accent')],
    setup,
  );
  const layers = [{ ...shape, initial }, ...movedLayers(words.layers, 0, top)];
  return { layers, width, height, gap: slot.gap, letters: words.letters };
}
