import { differenceCiede2000 } from 'culori';
import { FONT_KINDS, phraseFor, subjectsIn } from '#design/brief';
import { hexOf, type Layer } from '#design/contracts';
import type { Clause } from '../clauses.js';
import { Question, type EditPlan, type Edit } from '../edit-plan.js';
import { layersOf, textOf } from '../lines.js';
import { passagesSaying } from '../passages.js';
import { findTarget, type Target } from '../targets.js';
import { colorsNamed, countNamed, productNamed, wordingsOf } from '../values.js';
import { redrawn } from './drawing.js';
import { recolorSubjects } from './picture.js';
import { font } from './type.js';

const SHADES = new Map(
  Object.entries({
    dark: 'deep',
    deep: 'deep',
    light: 'soft',
    pale: 'soft',
    soft: 'soft',
    bright: 'bright',
    vivid: 'vivid',
    vibrant: 'vivid',
    colorful: 'vivid',
    colourful: 'vivid',
    muted: 'muted',
  }),
);
/** Colours that differ by more than this are not called by one name. */
const ALIKE = 30;
const difference = differenceCiede2000();

const colorOf = (layer: Layer): string | null => (layer.kind === 'picture' ? null : layer.color);

/** The colours in use, the main one first. */
function paletteOf({ view: { document }, layers }: EditPlan): string[] {
  const { primary, accent, third, fourth } = document.palette;
  const used = layers.map(colorOf);
  return [...new Set([primary, accent, ...[third, fourth].filter((it) => used.includes(it))])].slice(
    0,
    document.wishes.ink_limit ?? 4,
  );
}

export const color: Edit = (clause, draft) => {
  const { values, other, text } = clause;
  const { catalog } = draft;
  const [phrase] = clause.targets;
  if (values.length === 2 && values.some((it) => Object.hasOwn(FONT_KINDS, it.toLowerCase())))
    return font(clause, draft);
  // In "blue for the words, green for the tree", each part has its own colour.
  if (values.length > 1 && values.length === clause.targets.length) {
    for (const [at, value] of values.entries())
      color({ ...clause, targets: clause.targets.slice(at, at + 1), values: [value] }, draft);
    return;
  }
  if (draft.hasDrawnPicture) recolorSubjects(clause, draft);
  if (phrase !== undefined && !findTarget(phrase, draft)) {
    if (isThisProduct(productNamed(phrase, catalog), draft)) return cloth(clause, draft);
    if (draft.hasDrawnPicture) return void draft.wishes.push(text);
  }
  const target = draft.targetOf(clause);
  const colors = colorsNamed(values, catalog);
  const shade = values
    .flatMap(wordingsOf)
    .map((word) => SHADES.get(word))
    .find(Boolean);
  const [first] = colors;
  const changed = (old: string): string => first ?? hexOf(`${shade ?? ''} ${old}`, catalog) ?? old;
  if (!first && !shade) throw new Question('Which colour would you like?');

  if (target) {
    const {
      layers: [drawing],
      figure = 0,
    } = target;
    if (figure > 0 && first && drawing?.kind === 'art' && drawing.paint === null) {
      const name = redrawn(drawing, figure, (words) => inColor(words, first, draft), catalog);
      return draft.redraw(drawing, name);
    }
    if (figure > 0 || target.layers.some(({ kind }) => kind === 'picture'))
      return void draft.wishes.push(text);
    if (target.layers.length === 0) return colorAdded(changed(draft.view.document.palette.primary), draft);
    checkWholeWords(target, clause);
    if (new Set(colors).size > target.layers.length && /,|&| and /.test(values.join()))
      throw new Question(`That part takes one colour. Should it be ${colors.join(' or ')}?`);
    // With one ink, a new colour for anything is a new ink for everything.
    if (draft.view.document.wishes.ink_limit === 1 && first) {
      if (draft.layers.some((it) => it.kind !== 'shape' && !target.layers.includes(it)))
        throw new Question(
          `This design has one ink, so all of it would change. Say “${first} ink” for that, or ask for two inks.`,
        );
      return void (draft.colors.inks = [first]);
    }
    for (const [at, layer] of target.layers.entries()) {
      const old = colorOf(layer);
      if (old === null && !first) draft.wishes.push(text);
      else draft.style([layer], { color: colors[at % colors.length] ?? changed(old ?? '') });
    }
    return;
  }
  if (draft.colors.inks === colors.length) return void (draft.colors.inks = colors);
  if (draft.hasDrawnPicture) draft.wishes.push(text);
  if (other !== undefined && passagesSaying(other, draft.lines).length > 0)
    throw new Question(`Do you mean the word “${other}”, or that colour?`);
  const palette = paletteOf(draft);
  const old = hexOf(colorsNamed([other ?? ''], catalog)[0] ?? '', catalog);
  if (old === undefined) return void (draft.colors.colors = first ? colors : palette.map(changed));
  const [nearest] = palette.toSorted((a, b) => difference(a, old) - difference(b, old));
  if (!nearest || difference(nearest, old) > ALIKE)
    throw new Question(`I see no ${other ?? ''} in this design. Which part should change?`);
  draft.colors.colors = palette.map((it) => (it === nearest ? changed(it) : it));
};

/** A colour goes to a whole layer, which may hold more words than were named. */
function checkWholeWords({ passages }: Target, { targets, values: [value = ''], text }: Clause): void {
  if (
    passages.length > 0 &&
    /\bname$/i.test(targets[0] ?? '') &&
    /^\p{Lu}\p{Ll}+$/u.test(value) &&
    !text.includes(`in ${value}`)
  )
    throw new Question(
      `Is “${value}” the new name, or its colour? Put a name in quotes, or say “in ${value.toLowerCase()}”.`,
    );
  // A year or a number is known by the words beside it, which go with it.
  for (const passage of passages.filter((it) => !/\d/.test(textOf(it)))) {
    const all = layersOf(passage)
      .map((layer) => layer.text)
      .join(' ');
    const named = passages.filter(({ line }) => line === passage.line).map(textOf);
    const rest = named.reduce((left, words) => left.replace(words, ''), all);
    if (all.length > named.join(' ').length && /\p{L}{2}/u.test(rest))
      throw new Question(
        `I can colour only all of “${all}”. If you would like that, name all of those words.`,
      );
  }
}

const inColor = (words: string, color: string, { catalog }: EditPlan): string =>
  subjectsIn(words, catalog)
    .map((subject) => phraseFor({ ...subject, color }))
    .join(' and ');

/** "Add a heart and make it red". */
function colorAdded(color: string, { finish }: EditPlan): void {
  const added = finish.findLast((it) => it.op === 'add');
  if (added) added.color = color;
}

export const inks: Edit = ({ way, values }, draft) => {
  if (way === 'off') return void (draft.colors.inks = null);
  const colors = colorsNamed(values, draft.catalog);
  const count = values.map(countNamed).find(Boolean);
  if (colors.length > 0 && colors.length >= (count ?? 0)) return void (draft.colors.inks = colors);
  if (count === undefined || count > 12) throw new Question('How many ink colours should it have, or which?');
  // "One colour, white ink" may come as two clauses.
  if (!Array.isArray(draft.colors.inks)) draft.colors.inks = count;
  if (colors.length > 0) draft.colors.colors = colors;
};

/** People call any top a shirt. */
const isThisProduct = (product: string | undefined, { view: { document } }: EditPlan): boolean =>
  product === document.product || (product === 't-shirt' && document.product === 'hoodie');

export const cloth: Edit = (clause, draft) => {
  const { values, text } = clause;
  const [shade] = colorsNamed(values, draft.catalog);
  if (!shade) throw new Question('What colour is it going to be printed on?');
  const product = productNamed(text, draft.catalog);
  if (product && !isThisProduct(product, draft)) {
    // "The hat" is one that is there already, so on a shirt it is part of the picture and no new product.
    const thing = text.match(/\b(?:the|his|her|its) \w+/gi)?.find((it) => productNamed(it, draft.catalog));
    const isTop = (id: string | null): boolean => id === 't-shirt' || id === 'hoodie';
    const isDrawn = thing !== undefined && (draft.hasDrawnPicture || findTarget(thing, draft) !== undefined);
    if (isDrawn && !(isTop(product) && isTop(draft.view.document.product)))
      return color({ ...clause, targets: [thing] }, draft);
    // "Hoodies are burgundy" gives a colour, where "burgundy hoodies" orders them.
    if (thing === undefined && product !== 't-shirt' && !/^\w+ are\b/i.test(text))
      draft.layout.product ??= product;
  }
  draft.colors.garment_color = shade;
};

export const background: Edit = ({ way, values }, draft) => {
  const isClear = way === 'off' || values.some((value) => /^(?:transparent|clear)$/i.test(value));
  const [color] = isClear ? ['transparent'] : colorsNamed(values, draft.catalog);
  if (!color) throw new Question('Which colour should the background be?');
  draft.colors.background = color;
  if (isClear)
    draft.style(
      draft.layers.filter((it) => it.kind === 'picture' && !it.cut_out),
      { remove_background: true },
    );
};
