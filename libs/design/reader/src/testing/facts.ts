import { subjectsIn } from '#design/brief';
import { hexOf, type DesignDocument, type Layer, type TextLayer } from '#design/contracts';
import { layersOf, wholeContent } from '#design/document';
import { centerOf, enclosing } from '#design/geometry';
import { studio } from './laid-out.js';

type Fact = string | number | boolean | null;
/** What can be seen of a design. A line's facts are `1.color` and so on, and the first drawing's `art.size`. */
export type Facts = Record<string, Fact>;

const drawnIn = (name: string) => subjectsIn(name, studio.catalog).map((it) => it.name);
const middleOf = (layers: Layer[]) => centerOf(enclosing(layers.map(({ box }) => box)));

/** Lines are numbered as in `first`, so that each keeps its name when others come and go. */
export function factsOf(document: DesignDocument, first: DesignDocument): Facts {
  const layers = layersOf(document);
  const numbers = wholeContent(first).lines.map(({ line }) => line);
  // A line that is added may take the number of one that was removed.
  const added = layers
    .map(({ id }) => id)
    .filter((id) => id === 'text' && !layersOf(first).some((it) => it.id === id));
  const { lines, art } = wholeContent(document);
  const drawing = layers.find((layer) => layer.kind === 'art');
  const texts = layers.filter((layer) => layer.kind === 'text');
  const shapes = layers.flatMap((layer) => (layer.kind === 'shape' ? layer.shape : []));
  const facts: Facts = {
    words: lines.map(({ text }) => text).join(' | '),
    art: art.flatMap(({ name, ornament }) => (ornament ? [] : drawnIn(name))).join(' + '),
    product: document.product,
    sides: document.sides.map(({ name }) => name).join(' + '),
    inks: document.wishes.ink_limit,
    cloth: document.garment_color,
    colors: document.wishes.colors.join(' + '),
    background: document.sides[0]!.background,
    border: shapes.includes('frame') || shapes.includes('label'),
    shapes: shapes.length,
    look: `${document.layout} ${document.wishes.look.style}`,
  };
  for (const [at, number] of numbers.entries()) {
    const own = texts.filter(({ line, id }) => line === number && !added.includes(id));
    if (own.length === 0) continue;
    const each = (fact: (layer: TextLayer) => Fact) => [...new Set(own.map(fact))].join(' + ');
    const [x, y] = middleOf(own);
    const seen = {
      color: each(({ color }) => color),
      font: each(({ font }) => studio.fonts.face(font).entry.kind),
      caps: each(({ capitals, text }) => capitals || text === text.toUpperCase()),
      curved: own.some(({ arc }) => arc !== undefined),
      outline: each(({ outline }) => outline),
      shadow: each(({ shadow }) => shadow),
      worn: each(({ worn }) => worn),
      tilt: each(({ tilt }) => tilt ?? 0),
      spacing: Math.max(...own.map(({ tracking }) => tracking)),
      size: Math.max(...own.map(({ letter_in }) => letter_in)),
      largest: texts.every((it) => own.some(({ letter_in }) => letter_in >= it.letter_in)),
      place: drawing ? (y < middleOf([drawing])[1] ? 'above' : 'below') : null,
      x: x.toFixed(1),
      y: y.toFixed(1),
    };
    for (const [name, fact] of Object.entries(seen)) facts[`${at + 1}.${name}`] = fact;
  }
  if (drawing) {
    const [x, y] = middleOf([drawing]);
    const { color, box, worn = false, mirrored = false } = drawing;
    const seen = {
      color,
      size: Math.min(box.width, box.height),
      worn,
      mirrored,
      x: x.toFixed(1),
      y: y.toFixed(1),
    };
    for (const [name, fact] of Object.entries(seen)) facts[`art.${name}`] = fact;
  }
  return facts;
}

const PLACES = 'size largest place x y';
const PAINTS = 'color colors outline shadow background shapes border';
const LAYOUT = `${PLACES} ${PAINTS} look font caps curved worn tilt spacing`;
/** What may change along with a fact that was asked for. */
const FOLLOWS: Record<string, string> = {
  ...Object.fromEntries('shapes border x y'.split(' ').map((it) => [it, `${PLACES} shapes`])),
  ...{ cloth: PAINTS, inks: `${PAINTS} ${PLACES}`, colors: `${PAINTS} ${PLACES}`, background: PAINTS },
  ...{ words: `${PLACES} caps`, art: `${PLACES} art.color`, font: 'caps', largest: PLACES },
  ...{
    size: `${PLACES} shapes curved`,
    place: `${PLACES} shapes look`,
    curved: `${PLACES} tilt font caps color spacing`,
  },
  ...{ look: LAYOUT, sides: LAYOUT, product: `${LAYOUT} sides inks` },
};

const kindOf = (name: string) => name.replace(/^\w+\./, '');

/** `+` and `-` ask for more and less, `*` for any change, and anything else for that value. */
function holds(wanted: Fact, was: Fact | undefined, is: Fact | undefined): boolean {
  if (wanted === '+' || wanted === '-') return Math.sign(Number(is) - Number(was)) === Number(`${wanted}1`);
  if (wanted === '*') return is !== was;
  const inHex = String(wanted).replace(/[^+\s][^+]*?(?= \+|$)/g, (it) => hexOf(it, studio.catalog) ?? it);
  return [String(wanted), inHex].includes(String(is));
}

/**
 * An edit is done when all that was wanted holds, and it does harm when anything else has changed, or has changed
 * the wrong way. `text.color` stands for that fact of every line.
 */
export function judged(wanted: Facts, before: Facts, after: Facts): { done: boolean; harms: string[] } {
  const asked = Object.entries(wanted).flatMap(([name, fact]): [string, Fact][] =>
    name.startsWith('text.')
      ? Object.keys(after).flatMap((it) =>
          /^\d/.test(it) && kindOf(it) === kindOf(name) ? [[it, fact]] : [],
        )
      : [[name, fact]],
  );
  // Nothing follows from a change that was not made.
  const made = asked.filter(([name]) => before[name] !== after[name]);
  const follows = made.flatMap(([name]) => FOLLOWS[kindOf(name)]?.split(' ') ?? []);
  if (follows.includes('look') && before.look !== after.look) follows.push(...LAYOUT.split(' '));
  // A script cannot be read in capitals, so a line that gets them gets another font.
  for (const [name] of made.filter(([it, fact]) => kindOf(it) === 'caps' && fact === true)) {
    const font = name.replace('caps', 'font');
    if (/script|calligraphy/.test(String(before[font]))) follows.push(font);
  }
  const harms = Object.keys(after).filter((name) => {
    if (!(name in before) || before[name] === after[name]) return false;
    const own = asked.find(([it]) => it === name);
    if (own) return !holds(own[1], before[name], after[name]);
    return !follows.includes(kindOf(name)) && !follows.includes(name);
  });
  const done = harms.length === 0 && asked.every(([name, fact]) => holds(fact, before[name], after[name]));
  return { done, harms: harms.map((name) => `${name}: ${String(after[name])}`) };
}
