import { chooseBadgeLook, emblemFor } from '#design/art';
import {
  entryOf,
  type BadgeLook,
  type Cast,
  type Design,
  type Finding,
  type Wishes,
} from '#design/contracts';
import {
  layoutNamed,
  occasionOf,
  shareOut,
  sheetOf,
  type Content,
  type Order,
  type OrderedArt,
  type OrderedPicture,
  type Studio,
} from '#design/layouts';
import { apostropheHints, tidy } from '#design/text';
import type { Warning } from '#engine/contracts';
import { usualSide } from './operations/sheets.js';
import { inkLimitOf, layoutForStyle } from './order-rules.js';

/** What has been found or made for a design, before it is laid out. */
export interface Materials {
  cast: Cast;
  pictures: OrderedPicture[];
  /** Everything that the person said, for signs of the occasion. */
  words: readonly string[];
  /** The colours of a reference picture or a logo, used when none are named. */
  referencePalette: string[];
  /** A provider drew the lettering, so none is set. */
  isLettered: boolean;
  /** The look of the design that this one is an edit of. */
  previous: BadgeLook | undefined;
  round: number;
  findings: Finding[];
}

export const hexIn = ({ swatches }: Design, name: string | null): string | null =>
  name === null ? null : /^#[\da-f]{6}$/i.test(name) ? name.toLowerCase() : (entryOf(swatches, name) ?? null);

/** "With the name Smith" says what a line is, which a layout can only guess. A team's name is its headline. */
function isCalledAName(text: string, words: readonly string[]): boolean {
  const said = words.join('\n').toLowerCase();
  const at = said.indexOf(text.toLowerCase());
  const before = said.slice(Math.max(0, at - 30), Math.max(0, at));
  return /(?:^|[,;.] |\b(?:the|a|his|her|my|with|and|last|first|player|player['’]s) )(?:sur)?name(?: is|:)? ["“']?$/.test(
    before,
  );
}

/** Turns what was asked for into an order to lay out. */
export function orderFor(
  design: Design,
  materials: Materials,
  studio: Studio,
): { order: Order; warnings: Warning[] } {
  const { catalog, looks, fonts } = studio;
  const product = entryOf(catalog.products, design.product_type);
  const lines = (materials.isLettered ? [] : design.text_content).map(tidy).filter(Boolean);
  const asked = design.colors.flatMap((name) => hexIn(design, name) ?? []);
  const style = entryOf(catalog.styles, design.style);
  const badge = chooseBadgeLook({
    ...materials,
    style: style?.layout === undefined ? design.style : 'flat',
    seed: design.seed,
    colors: asked,
    mood: design.mood,
    exclusions: design.exclusions,
    noBackdrop: design.background === 'transparent',
    adjustments: design.adjustments,
  });

  const ink_limit = inkLimitOf(
    design.inks,
    product?.process === 'embroidery' ? product : { max_colors: design.max_colors ?? undefined },
  );
  const figureColors = materials.cast.figures.flatMap(({ color }) => color ?? []);
  const colors = ink_limit !== null && asked.length === 0 ? figureColors : asked;
  const wishes: Wishes = {
    seed: design.seed,
    occasion: occasionOf([...materials.words, ...lines, ...design.subjects.map(({ name }) => name)], looks),
    colors: [...new Set(colors.length > 0 ? colors : materials.referencePalette.slice(0, 3))],
    text_color: hexIn(design, design.text_color),
    background: design.background === 'transparent' ? null : hexIn(design, design.background),
    transparent: design.transparent,
    ink_limit,
    font: design.font === null ? null : fonts.resolve(design.font),
    capitals: design.capitals ?? null,
    worn: design.style === 'distressed',
    plain: badge.look.omit.includes('ornament'),
    text_size: design.text_size ?? 0,
    text_position: design.text_position ?? null,
    adjustments: design.adjustments,
    look: badge.look,
  };

  const styled = (content: Content): string | undefined =>
    design.style_asked === false ? undefined : layoutForStyle(design.style, content, studio);
  const bare: Content = {
    lines: lines.map((text, line) => ({
      text,
      line,
      ...(lines.length > 1 && isCalledAName(text, materials.words) && { chosen: { role: 'name' as const } }),
    })),
    art: [],
    pictures: materials.pictures,
  };
  const isTeam =
    lines.length > 0 && !design.style_asked && looks.occasions[wishes.occasion ?? '']?.mascot === true;
  const { figures, scenery } = isTeam
    ? asMascot(materials.cast, studio)
    : suited(materials.cast, wishes, studio);
  const drawn: Content = {
    ...bare,
    art:
      figures.length + scenery.length > 0 ? [{ name: nameOf(design, materials.cast), figures, scenery }] : [],
  };
  // One colour that was asked for dyes a badge's subject. Elsewhere it goes to the words.
  const isBadge = lines.length === 0 || styled(drawn) === 'illustrated_badge';
  const art =
    drawn.art.length > 0
      ? drawn.art.map((each) => (isBadge ? { ...each, ...badge.cast } : each))
      : ornamentFor(design, wishes, bare, studio);
  const content = { ...bare, art };

  const names = [design.placement ?? usualSide(design.product_type)].flat();
  const layout = design.layout === null ? styled(content) : layoutNamed(design.layout, studio).id;
  const sides = shareOut(content, names, looks).map((share, index) => ({
    sheet: sheetOf(names[index] ?? 'front', product, design.print, design.dimensions),
    content: share,
    layout: index === 0 ? layout : undefined,
  }));
  const order = {
    product: design.product_type,
    process: product?.process ?? 'dtg',
    garment: hexIn(design, design.garment_color),
    wishes,
    sides,
  };
  const isIllustrated = art.some(({ ornament }) => !ornament) || materials.pictures.length === 0;
  const inks = new Set(asked.filter((color) => color !== order.garment)).size;
  const detail = `You named ${inks} colours, and the design is limited to ${ink_limit ?? 0}, so some are left out.`;
  const dropped = inks > (ink_limit ?? Infinity) ? [{ code: 'colors_limited', detail }] : [];
  const hints = apostropheHints(lines).map((word) => ({
    code: 'apostrophe_missing',
    detail: `The words are printed as you typed them. Did you mean "${word}"?`,
  }));
  return { order, warnings: [...(isIllustrated ? badge.warnings : []), ...dropped, ...hints] };
}

/** A lantern at the lunar new year is not the one for Ramadan. A shop's own drawing is never swapped. */
function suited({ figures, scenery }: Cast, { occasion }: Wishes, { looks, art }: Studio): Cast {
  const prefers = looks.occasions[occasion ?? '']?.prefers ?? {};
  const better = (name: string): string => (art.isOwn(name) ? name : (entryOf(prefers, name) ?? name));
  return { figures: figures.map((figure) => ({ ...figure, art: better(figure.art) })), scenery };
}

/** A team's tiger is a snarling head, where the library has one. */
function asMascot(cast: Cast, { art }: Studio): Cast {
  const [only, second] = cast.figures;
  if (!only || second) return cast;
  const { figures, warnings } = art.cast([
    { name: `${only.art.replace(/ face$/, '')} mascot`, count: 1, color: null },
  ]);
  return figures[0] && warnings.length === 0
    ? { ...cast, figures: [{ ...only, art: figures[0].art, count: 1 }] }
    : cast;
}

const nameOf = ({ subjects }: Design, { figures, scenery }: Cast): string =>
  subjects.length === figures.length + scenery.length
    ? (subjects[0]?.name ?? '')
    : (figures[0]?.art ?? scenery[0]?.terrain ?? '');

/** A drawing for words alone: the occasion's, or a team's mascot. With no words either, a star. */
function ornamentFor(
  design: Design,
  wishes: Wishes,
  { lines, pictures }: Content,
  studio: Studio,
): OrderedArt[] {
  const { looks, art } = studio;
  const isEmpty = lines.length + pictures.length === 0;
  // Whoever removed a picture, or wants none, does not want another.
  if (!isEmpty && (pictures.length > 0 || design.exclusions.length > 0)) return [];
  const { emblem, mascot } = looks.occasions[wishes.occasion ?? ''] ?? {};
  const texts = lines.map(({ text }) => text);
  const hasNumber = texts.some((text) => /^\d+$/.test(text));
  const name =
    emblem ?? (mascot && !hasNumber ? emblemFor(texts) : undefined) ?? (isEmpty ? 'star' : undefined);
  const { figures, scenery } = art.cast(name === undefined ? [] : [{ name, count: 1, color: null }]);
  const cast = mascot ? asMascot({ figures, scenery }, studio) : { figures, scenery };
  return name === undefined || figures.length === 0 ? [] : [{ name, ...cast, ornament: true }];
}
