import type { Catalog, Requirements, Subject } from '#design/contracts';
import { choiceNamed } from '../briefs/field-values.js';
import { keepSubjects, readSubject } from '../briefs/given-subjects.js';
import { headOf, isKind, LETTERING, splice, tokenize, type Span, type Token } from '../english/tokens.js';
import { colorOf, isCloth } from '../printing/word-classes.js';
import { productsAmong } from './loose-products.js';
import type { Piece } from './quotes.js';
import { impliedIn } from './cues.js';
import { readLettered } from './read-request.js';
import { LIMITS, PICTURES, unique, type Reading } from './reading.js';
import { symbolOf } from './themes.js';

/** What the stretches of a request are for, as a trained reader found them. */
export interface TaggedOrder {
  lines: Piece[];
  /** What to draw. */
  art: Span[];
  /** What to leave out. */
  unwanted: Span[];
  /** Greetings, quantities, deadlines and the story behind the order. */
  chatter: Span[];
  /** The colour of the garment. */
  cloth: Span[];
}

/** The rules read a request without its lines and chatter, and the tags settle what they cannot know. */
export function readTagged(message: string, tagged: TaggedOrder, catalog: Catalog, given?: string): Reading {
  const { lines, art, unwanted } = tagged;
  const source = message.replaceAll(LETTERING, ' ');
  const textOf = ({ start, end }: Span): string => source.slice(start, end);
  // "From my photo" asks for an upload, however much it sounds like the story behind an order.
  const chatter = tagged.chatter.filter((span) => !impliedIn(textOf(span)).includes('reference_image'));
  const tokensIn = (spans: Span[]): Token[] => tokenize(spans.map(textOf).join(', '), catalog);
  const without = (spans: Span[]): string =>
    splice(source, [
      ...lines.map((line) => ({ ...line, put: LETTERING })),
      ...spans.map((span) => ({ ...span, put: ',' })),
    ]);

  // A product that is named outside the picture is the one to print on: "a shirt", not "a cowboy hat".
  const around = tokenize(without([...chatter, ...art, ...unwanted]), catalog);
  const products = productsAmong(around, catalog);
  const text = without(chatter).replace(/^[\s,]+/, '');
  const reading = readLettered(
    { text, lettering: lines.map(({ content }) => content) },
    catalog,
    given ?? products[0],
  );
  const { requirements, warnings } = reading;
  if (
    !products.some((id) => id === requirements.product_type) &&
    !warnings.some(({ code }) => code === 'product_unknown')
  )
    requirements.product_type =
      products[0] ?? requirements.product_type ?? tokensIn(chatter).find(isKind('product'))?.term?.id ?? null;
  if (warnings.some(({ code }) => code === 'language_unknown')) return reading;

  const product = given ?? requirements.product_type;
  const mayBeCloth = product === null || isCloth(product, catalog);
  const cloth =
    tokensIn(tagged.cloth)
      .map((token) => colorOf(token, catalog))
      .find(Boolean) ?? colorOfGarments(around, requirements, catalog);
  if (cloth && mayBeCloth && requirements.garment_color === null && requirements.background !== cloth) {
    requirements.garment_color = cloth;
    requirements.colors = requirements.colors.filter((color) => color !== cloth);
  } else if (
    cloth &&
    !mayBeCloth &&
    !catalog.products[product]?.transparent &&
    requirements.background === null
  ) {
    // A white mug has a white ground. As an ink, white would call for a dark one.
    requirements.background = cloth;
    requirements.colors = requirements.colors.filter((color) => color !== cloth);
  }

  const isForProduct = products.length > 0 || given !== undefined;
  if (requirements.character === null && (lines.length > 0 || isForProduct))
    settleSubjects(reading, art.map(textOf), isForProduct, catalog);
  leaveOut(reading, unwanted.map(textOf), art.map(textOf), catalog);
  return reading;
}

/** In an order, most nouns are about the customer or the printing. Only those in the art are drawn. */
function settleSubjects(reading: Reading, art: string[], isForProduct: boolean, catalog: Catalog): void {
  const { requirements, mentions } = reading;
  const { subjects: said, text_content: lines } = requirements;
  const mentionOf = (subject: Subject) => mentions.find((it) => it.subject === subject);
  if (art.length === 0 && lines.length === 0) {
    // With nothing else to go on, "for a bakery" is worth drawing, and "for Sam" is not.
    requirements.subjects = keepSubjects(
      said,
      (it) => !mentionOf(it)?.phrase.words.some(({ isName }) => isName),
    );
    return;
  }
  // A style that stands alone, as in "a flat tote", describes the picture and is no thing in it.
  const things = art.filter(
    (text) => choiceNamed('style', text.replace(/^an? /i, ''), catalog) === undefined,
  );
  const drawn = things.flatMap((text) => readSubject(text, catalog)?.requirements.subjects ?? []);
  const found = subjectsOf(reading, tokenize(art.join(', '), catalog), drawn);
  const occasion = said.filter((it) => !mentionOf(it));
  const symbol = occasion.length > 0 ? occasion : symbolOf(lines[0] ?? '');
  requirements.subjects = found.length > 0 || requirements.exclusions.includes(PICTURES) ? found : symbol;
  // Around the art stand words for the printer, which a picture's wording must not have.
  const hasOthers = said.some(({ name }) => !found.some((it) => it.name === name));
  if (hasOthers || (lines.length > 0 && isForProduct)) reading.wording = art.join(', ');
}

/** Excludes what is unwanted in a wording that the rules take for a wish: "leave out the hat". */
function leaveOut({ requirements }: Reading, unwanted: string[], art: string[], catalog: Catalog): void {
  const wanted = tokenize(art.join(', '), catalog).map(({ word }) => headOf(word));
  const names = unwanted
    .flatMap((text) => readLettered({ text, lettering: [] }, catalog).requirements.subjects)
    .map(({ name }) => name)
    .filter((name) => !wanted.includes(headOf(name)));
  requirements.subjects = keepSubjects(requirements.subjects, ({ name }) => !names.includes(name));
  requirements.exclusions = unique([...requirements.exclusions, ...names]).slice(0, LIMITS.exclusions);
}

/** The rules' subjects that are named inside the art, and those of the art that the rules missed in the sentence. */
function subjectsOf({ requirements, mentions }: Reading, art: Token[], drawn: Subject[]): Subject[] {
  const stemsOf = (name: string): string[] => name.split(' ').map(headOf);
  const known = new Set(art.flatMap(({ word }) => stemsOf(word)));
  const kept = keepSubjects(
    requirements.subjects,
    (it) =>
      mentions.some(({ subject }) => subject === it) && stemsOf(it.name).every((stem) => known.has(stem)),
  );
  const missed = drawn
    .filter(({ name }) => !kept.some((it) => stemsOf(it.name).includes(headOf(name))))
    .map(({ position, ...subject }) => subject);
  return [...kept, ...missed].slice(0, LIMITS.subjects);
}

/** In an order for several garments, a colour that stands alone is theirs: "shirts for the Otters, navy, with …". */
function colorOfGarments(
  tokens: Token[],
  { colors, inks }: Requirements,
  catalog: Catalog,
): string | undefined {
  const garments = tokens.findIndex(
    ({ term, word }) => term?.kind === 'product' && word.endsWith('s') && isCloth(term.id, catalog),
  );
  if (garments < 0 || colors.length !== 1 || inks !== null) return undefined;
  const standsAlone = (token: Token, at: number): boolean =>
    at > garments &&
    colorOf(token, catalog) === colors[0] &&
    tokens[at - 1]?.word === ',' &&
    /^[,.]?$/.test(tokens[at + 1]?.word ?? '');
  return tokens.some(standsAlone) ? colors[0] : undefined;
}
