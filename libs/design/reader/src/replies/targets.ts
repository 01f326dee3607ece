import { mentions, namesOfDrawing, singular } from '#design/brief';
import type { ArtLayer, Layer, ShapeName } from '#design/contracts';
import { layersOf, whole, type Line, type Passage } from './lines.js';
import type { Knowledge } from './kinds.js';
import { calledIn, kindsCalled, targetOfKind } from './names.js';
import { FACTS, matching, passagesLike, passagesSaying } from './passages.js';
import { setOf, spelledOut } from './spelling.js';

/** What some words point at in a design. */
export interface Target {
  layers: Layer[];
  passages: Passage[];
  /** The words themselves, where they are a name inside those passages. */
  core?: Passage[];
  /** Set when it is one figure of a drawing that has several. */
  figure?: number;
  /** Set when it is all the words, all the pictures, or the whole design. */
  all?: 'text' | 'art' | 'design';
  /** It fits several passages, and may mean only one of them. */
  isAmbiguous?: boolean;
}

export interface Shown {
  layers: Layer[];
  lines: Line[];
  known?: Knowledge;
}

const among = (words: string): ((word: string) => boolean) => {
  const all = new Set(words.split(/\s+/));
  return (word) => all.has(word);
};
const isDesign = among('it this that everything all design thing whole print layout them');
const isText = among(
  'text word wording letter lettering writing font type typography line size color colour',
);
const isArt = among(`picture pic image graphic art artwork drawing illustration icon logo photo clipart mascot
  animal character emblem symbol he him she her`);
const isHeadline = among('headline title heading header main big large');
const isSubline = among('subtitle subheading subline tagline small little smaller subtext');
const isSaying = among('slogan caption quote phrase saying message motto greeting');
const isFiller = among('the a an and my our his its their those these of at on in part bit one both two');
/** What a misspelt target may stand for, besides the drawings. */
const PART_NAMES = setOf(
  'text words letters lettering writing font picture image name year date title line bottom border',
);

export const namesPart = (word: string): boolean =>
  !/^(?:size|colou?r|he|him|she|her)$/.test(word) && (isText(singular(word)) || isArt(singular(word)));

const SHAPES: Partial<Record<string, ShapeName[]>> = {
  border: ['frame', 'label'],
  box: ['frame', 'label', 'rectangle'],
  circle: ['circle', 'ring', 'seal', 'halo'],
  line: ['rule', 'divider'],
  banner: ['ribbon'],
  sun: ['sunset', 'rays'],
  star: ['star', 'stars', 'sparkles'],
  leaf: ['sprigs', 'wreath'],
  decoration: ['stars', 'dots', 'divider', 'sprigs', 'sparkles', 'rule'],
};
/** General words for things that a design names more exactly. */
const KINDS: Partial<Record<string, string>> = {
  dog: 'puppy retriever labrador lab poodle corgi pug husky beagle dachshund bulldog terrier shepherd collie',
  cat: 'kitten tabby',
  bird: 'dove eagle owl hawk cardinal robin duck goose hummingbird parrot flamingo penguin raven turkey swan',
  flower: 'rose daisy sunflower tulip lily lotus peony poppy blossom hibiscus bouquet',
  tree: 'oak pine palm evergreen',
  fish: 'bass trout salmon marlin koi shark',
  boat: 'ship sailboat yacht canoe kayak',
  bike: 'motorcycle',
  car: 'truck jeep van',
  cup: 'coffee tea mug',
  bug: 'bee ladybug beetle butterfly ant',
  hat: 'cap',
  dino: 'dinosaur',
  ball: 'basketball football baseball softball volleyball',
};

const ofPassages = (passages: Passage[]): Target | undefined =>
  passages.length > 0 ? { passages, layers: passages.flatMap(layersOf) } : undefined;
const ofLines = (lines: (Line | undefined)[]): Target | undefined =>
  ofPassages(lines.flatMap((line) => (line ? whole(line) : [])));
const ofLayers = (layers: Layer[]): Target | undefined =>
  layers.length > 0 ? { layers, passages: [] } : undefined;

export const allText = ({ lines }: Shown): Target | undefined => {
  const target = ofLines(lines);
  return target && { ...target, all: 'text' };
};

export const allArt = ({ layers }: Shown): Target | undefined => {
  const target = ofLayers(layers.filter(({ kind }) => kind === 'art' || kind === 'picture'));
  return target && { ...target, all: 'art' };
};

export function findTarget(phrase: string, shown: Shown): Target | undefined {
  const drawnWords = shown.layers.flatMap((it) =>
    it.kind === 'art' ? it.name.toLowerCase().split(' ') : [],
  );
  const known = new Set([...PART_NAMES, ...drawnWords]);
  const said = (
    phrase
      .toLowerCase()
      .replace(/['’]s$/, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).map((word) => (passagesSaying(word, shown.lines).length > 0 ? word : spelledOut(word, known)));
  const words = said.filter((word) => !isFiller(word)).map(singular);
  const bare = phrase.replace(/^(?:the (?:words? )?|an? )/i, '');
  const written = ofPassages(
    [phrase, bare].map((it) => passagesSaying(it, shown.lines)).find((it) => it.length > 0) ?? [],
  );
  if (
    words.length > 0 &&
    (words.every(isDesign) || /^the (?:whole|entire) (?:label|shirt|poster|card|sticker)$/i.test(phrase))
  )
    return { layers: shown.layers, passages: shown.lines.map(whole), all: 'design' };
  // "The bear" is the drawing, even where the lettering says "Papa Bear".
  // "The ears of the fox" are not the fox.
  const owned = /^(?:the )?(\w+) (?:of|on) (?:the|his|her|its) /i.exec(phrase)?.[1]?.toLowerCase();
  if (owned && drawingNamed(words, shown) && !isText(singular(owned)) && !isArt(owned)) return undefined;
  const drawn = drawingNamed(words, shown);
  const isWholeLine = written?.passages.some(({ line, start, end }) => end - start === line.text.length);
  if (written && /^the (?:words? |\d\w+$)/i.test(phrase)) return written;
  if (written && (drawn ? isWholeLine && bare === phrase : bare === phrase || isWholeLine)) return written;
  return (
    drawn ??
    textDescribed(words, said, shown) ??
    written ??
    lineWith(said, shown) ??
    shapeNamed(words, shown) ??
    (words.some(isArt) ? allArt(shown) : undefined) ??
    (bare.length > 4 ? ofPassages(passagesLike(bare, shown.lines, 0.8)) : undefined)
  );
}

/** "The est line" is the line that has those words, and "the Summer part" is only those words. */
function lineWith(said: string[], { lines }: Shown): Target | undefined {
  const kind = said.at(-1) ?? '';
  if (!/^(?:line|row|text|part|bit|word|wording)$/.test(kind)) return undefined;
  const telling = said.slice(said[0] === 'the' ? 1 : 0, -1).join(' ');
  const passages = [telling, `${telling}s`].flatMap((it) => (telling ? passagesSaying(it, lines) : []));
  const isLabel = /^(?:est|since)$/.test(said.at(-2) ?? '');
  if (!/^(?:part|bit|word)$/.test(kind)) return ofLines(passages.map(({ line }) => line));
  return ofPassages(passages.map((it) => (isLabel ? { ...it, end: it.line.text.length } : it)));
}

function drawingNamed(words: string[], { layers }: Shown): Target | undefined {
  const head = words.at(-1) ?? '';
  const names = (name: string): boolean =>
    [head, ...(Object.hasOwn(KINDS, head) ? (KINDS[head]?.split(' ') ?? []) : [])].some((word) =>
      mentions(name, word),
    ) || namesOfDrawing(name).includes(head);
  const drawings = layers.filter(
    (layer): layer is ArtLayer =>
      layer.kind === 'art' &&
      [
        layer.name,
        ...layer.figures.map(({ art }) => art),
        ...layer.scenery.map(({ terrain }) => terrain),
      ].some(names),
  );
  const [only] = drawings;
  if (!only) return undefined;
  const parts = [...only.figures.map(({ art }) => art), ...only.scenery.map(({ terrain }) => terrain)];
  const figure = Math.max(0, parts.findIndex(names));
  return { layers: drawings, passages: [], ...(parts.length > 1 && drawings.length === 1 && { figure }) };
}

function shapeNamed(words: string[], { layers }: Shown): Target | undefined {
  const shapes = words.flatMap((word) => SHAPES[word] ?? [word, `${word}s`]);
  const isDecoration = words.includes('decoration');
  return ofLayers(
    layers.filter((layer) =>
      layer.kind === 'shape'
        ? shapes.includes(layer.shape)
        : layer.kind === 'art' && layer.ornament && isDecoration,
    ),
  );
}

const FACT_NAMES: Record<string, string> = {
  age: 'ordinal',
  telephone: 'phone',
  cell: 'phone',
  mobile: 'phone',
  url: 'website',
  site: 'website',
  web: 'website',
};

const PLACES: [isNamed: (word: string) => boolean, at: number][] = [
  [among('top first opening upper 1 1st above'), 0],
  [among('second middle 2 2nd'), 1],
  [among('third 3 3rd'), 2],
  [among('bottom last closing lower under underneath below'), -1],
];

function textDescribed(words: string[], said: string[], shown: Shown): Target | undefined {
  const { lines } = shown;
  const withRole = (...roles: string[]): Line[] =>
    lines.filter(({ layers }) => layers.some(({ role }) => roles.includes(role)));
  const oneOf = (target: Target | undefined): Target | undefined =>
    target && { ...target, isAmbiguous: new Set(target.passages.map(({ line }) => line.text)).size > 1 };

  const called = calledIn(said);
  const [kind] = kindsCalled(called);
  const named = kind && targetOfKind(called, shown);
  if (named) return named;
  // With one line, there is no doubt which is meant.
  if (kind && kind !== 'saying')
    return words.includes('name') && lines.length === 1 ? ofLines(lines) : undefined;
  const kinds = words.map((word) => (Object.hasOwn(FACT_NAMES, word) ? FACT_NAMES[word] : word));
  const fact = Object.entries(FACTS).find(([kind]) => kinds.includes(kind));
  if (fact) {
    // The likeliest first: "the number" of a design with a phone number is not the 24 of "24 Hour Service".
    const patterns = {
      date: [FACTS.date, FACTS.year],
      number: [FACTS.phone, FACTS.number, FACTS.ordinal],
      ordinal: [FACTS.ordinal, FACTS.number],
    }[fact[0]] ?? [fact[1]];
    const found = patterns.map((pattern) => matching(lines, pattern)).find((it) => it.length > 0);
    // "The date line" is all of the line that has the date, and so is "the room number" of "Room 12".
    const isLabelled = found?.some(
      ({ line }) => line.text.split(' ').length === 2 && words.some((it) => mentions(line.text, it)),
    );
    return oneOf(
      words.includes('line') || isLabelled
        ? ofLines((found ?? []).map(({ line }) => line))
        : ofPassages(found ?? []),
    );
  }

  const isAboutText = words.some((word) => isText(word) || isSaying(word)) || words.length === 1;
  const place = PLACES.find(([isNamed]) => words.some(isNamed))?.[1];
  if (place !== undefined && isAboutText) {
    // Around a seal, the lines do not stand in the order in which they are read.
    const inOrder = lines.toSorted((a, b) => (a.layers[0]?.line ?? 0) - (b.layers[0]?.line ?? 0));
    const isRound = lines.filter(({ layers }) => layers.some(({ arc }) => arc)).length > 1;
    return oneOf(ofLines([...new Set([lines.at(place), (isRound ? inOrder : lines).at(place)])]));
  }
  if (isAboutText && words.some(isHeadline)) return oneOf(ofLines(withRole('headline', 'name')));
  if ((isAboutText || words.includes('print')) && words.some(isSubline)) {
    const lesser = lines.filter((line) => !withRole('headline', 'name').includes(line));
    const sayings = words.some(among('small little smaller'))
      ? []
      : lesser.filter(({ text }) => !/\d/.test(text));
    return oneOf(ofLines(sayings.length > 0 ? sayings : lesser));
  }
  if (words.some(isSaying)) {
    const sayings = lines.filter(({ text }) => !/\d/.test(text));
    return oneOf(ofLines(sayings.length > 0 ? sayings : lines));
  }
  // One "line" among several may as well be a rule.
  const isRule = words.includes('line') && !said.includes('lines') && lines.length > 1;
  return words.some(isText) && words.every((word) => isText(word) || isDesign(word)) && !isRule
    ? allText(shown)
    : undefined;
}
