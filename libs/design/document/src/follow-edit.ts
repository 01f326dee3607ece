import type { DesignDocument, Operation, TextLayer } from '#design/contracts';
import { layOut, type Content, type Order, type Studio } from '#design/layouts';
import { apply } from './apply.js';
import { layersOf, orderOf, wholeContent } from './content.js';
import { inPlaceOf, recolor } from './relayout.js';

const COLOR_FIELDS = [
  'colors',
  'text_color',
  'background',
  'garment_color',
  'inks',
  'mood',
  'reference_image',
];
/** A layout that was chosen before these changed may no longer suit. */
const SHAPING_FIELDS = [
  'subjects',
  'picture',
  'product_type',
  'placement',
  'dimensions',
  'print_inches',
  'print_length',
  'text_content',
];

/**
 * Brings a document into line with requirements that have changed, touching as little as it can. `order` is
 * what the new requirements would be laid out from.
 */
export function followEdit(
  before: DesignDocument,
  order: Order,
  changed: readonly string[],
  studio: Studio,
): DesignDocument {
  const only = (fields: string[]): boolean => changed.every((field) => fields.includes(field));
  const [main, ...others] = order.sides;
  if (!main) return before;
  const had = wholeContent(before);
  const isSolemn = studio.looks.occasions[order.wishes.occasion ?? '']?.solemn === true;
  // The words of an edit are no sign of a new occasion, and must not change the colours.
  const wishes = { ...order.wishes, occasion: isSolemn ? order.wishes.occasion : before.wishes.occasion };

  const retyped =
    only(['text_content']) && !(isSolemn && wishes.occasion !== before.wishes.occasion)
      ? retyping(before, had, order)
      : undefined;
  if (retyped) return apply(before, retyped, { studio, alternatives: [], castOf: unasked, measure: unasked });

  const sides = [main, ...others].map((side) => ({ ...side, content: carried(side.content, had, changed) }));
  if (only(COLOR_FIELDS)) {
    const kept = orderOf(before).sides.map((side, at) => ({
      ...side,
      content: {
        ...side.content,
        pictures: sides[at]?.content.pictures ?? [],
        art: side.content.art.length === 1 ? (sides[at]?.content.art ?? []) : side.content.art,
      },
    }));
    return recolor(before, { ...order, wishes, sides: kept }, studio);
  }
  const isRestyled = changed.includes('layout') || changed.includes('style');
  const isReshaped = changed.some((field) => SHAPING_FIELDS.includes(field));
  const laidOut = sides.map((side, at) => {
    const layout = before.sides[at]?.layout;
    if (isRestyled) return side;
    return isReshaped
      ? { ...side, layout: side.layout === layout ? layout : undefined, prefers: layout }
      : { ...side, layout };
  });
  return inPlaceOf(before, layOut({ ...order, wishes, sides: laidOut }, studio));
}

function unasked(): never {
  throw new RangeError('Retyping names no drawing and no picture.');
}

/** Operations for lines that were only retyped. Undefined when lines come or go, or one is spread over layers anew. */
function retyping(before: DesignDocument, had: Content, order: Order): Operation[] | undefined {
  const lines = new Map(
    order.sides.flatMap(({ content }) => content.lines.map(({ line, text }) => [line, text])),
  );
  if (lines.size !== had.lines.length) return undefined;
  const texts = layersOf(before).filter((layer): layer is TextLayer => layer.kind === 'text');
  const operations: Operation[] = [];
  for (const [at, { line, text: old }] of had.lines.entries()) {
    const words = (lines.get(at) ?? old).split(' ');
    for (const layer of words.join(' ') === old ? [] : texts.filter((each) => each.line === line)) {
      if (layer.part !== undefined && words.length !== old.split(' ').length) return undefined;
      const siblings = before.sides.find(({ layers }) => layers.includes(layer))?.layers ?? [];
      const earlier = texts.filter(
        (each) => siblings.includes(each) && each.line === line && (each.part ?? 0) < (layer.part ?? 0),
      );
      const from = earlier.reduce((count, { text }) => count + text.split(' ').length, 0);
      const text = (
        layer.part === undefined ? words : words.slice(from, from + layer.text.split(' ').length)
      ).join(' ');
      if (text !== layer.text) operations.push({ op: 'set', layer: layer.id, text });
    }
  }
  return operations;
}

/** The new content, with what the person had set on the old. */
function carried({ lines, art, pictures }: Content, had: Content, changed: readonly string[]): Content {
  const dropped = {
    font: changed.includes('font'),
    capitals: changed.includes('capitals'),
    paint: changed.some((field) => COLOR_FIELDS.includes(field)),
  };
  const keepsArt =
    !changed.includes('subjects') && !changed.includes('exclusions') && art.every(({ ornament }) => ornament);
  return {
    lines: lines.map((line) => {
      // New words take over from the line that stood there, unless that one has only moved.
      const replaced = had.lines[line.line];
      const hasMoved = lines.some(({ text }) => text === replaced?.text);
      const { chosen } =
        had.lines.find(({ text }) => text === line.text) ?? (hasMoved ? {} : (replaced ?? {}));
      const kept = Object.entries(chosen ?? {}).filter(([field]) => !dropped[field as keyof typeof dropped]);
      return kept.length > 0 ? { ...line, chosen: Object.fromEntries(kept) } : line;
    }),
    art: keepsArt ? had.art.filter(({ ornament }) => ornament) : art,
    pictures: pictures.map(
      (picture) => had.pictures.find(({ artifact }) => artifact === picture.artifact) ?? picture,
    ),
  };
}
