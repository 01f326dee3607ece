import { singular } from '#design/brief';
import { passagesOfKind, type Kind } from './kinds.js';
import { layersOf, whole, type Passage } from './lines.js';
import { passagesSaying } from './passages.js';
import { setOf } from './spelling.js';
import type { Shown, Target } from './targets.js';

const CALLED: [Kind, ReadonlySet<string>][] = [
  ['place', setOf('place location venue address town city street destination lake park beach hotel')],
  ['saying', setOf('slogan motto tagline quote saying phrase catchphrase joke pun')],
  ['event', setOf('event party race festival')],
  [
    'person',
    setOf('his her my their last first surname baby son daughter child kid dog cat pet player teacher'),
  ],
];
const NO_MODIFIER = setOf('the a our s name full');

/** "Our names" are people's, where "our name" may be a shop's. */
export const calledIn = (said: string[]): string[] =>
  said.flatMap((word) => (word === 'names' ? ['their', 'name'] : word.length > 3 ? singular(word) : word));

/** The kinds of words that a phrase asks for. Any name that is not a person's or a place's is a group's. */
export function kindsCalled(words: string[]): Kind[] {
  const isName = words.includes('name') || words.includes('surname');
  const [kind] = CALLED.find(([, called]) => words.some((it) => called.has(it))) ?? [];
  if (kind !== undefined && kind !== 'person') return [kind];
  if (!isName) return [];
  const isOwn = (word: string): boolean => NO_MODIFIER.has(word) || CALLED.some(([, it]) => it.has(word));
  if (!words.every(isOwn)) return ['group'];
  return kind ? [kind] : ['person', 'group'];
}

/** What "the band name", "her name" or "the motto" means. It is ambiguous unless one line surely has such words. */
export function targetOfKind(words: string[], { lines, known }: Shown): Target | undefined {
  const kinds = kindsCalled(words);
  // "The lake name" and "Noah's name" are in the line that has that word.
  const told = words.includes('name') ? words.filter((it) => !NO_MODIFIER.has(it) && it.length > 3) : [];
  const telling = lines.filter((line) => told.some((it) => passagesSaying(it, [line]).length > 0));
  // The order may have said which line is a person's name, and so does a player's number.
  const ordered = lines.filter(({ layers }) => layers.some(({ chosen }) => chosen?.role === 'name'));
  if (kinds.includes('person') && telling.length === 0 && ordered.length === 1)
    return { passages: ordered.map(whole), layers: ordered.flatMap(({ layers }) => layers) };
  const isJersey = kinds.includes('person') && lines.some(({ text }) => /^#?\d{1,3}$/.test(text));
  const found = passagesOfKind(isJersey ? ['person'] : kinds, telling.length > 0 ? telling : lines, known);
  const all = found.length > 0 ? [...new Set(found.map(({ line }) => line))] : telling;
  // Of "Daily Grind" and "Coffee Roasters", plain "the name" is the headline that they begin with.
  const isHeaded =
    kinds.length > 1 &&
    all[0] === lines[0] &&
    lines[0]?.layers.some(({ role }) => role === 'headline' || role === 'name') &&
    passagesOfKind(['person'], lines, known).length === 0;
  const own = isHeaded ? all.slice(0, 1) : all;
  if (own.length === 0) return undefined;
  const passages = own.map(whole);
  // A person or a place may be a part of a line, and then no more of it is to be replaced.
  const core = passagesOfKind(kinds.filter(isPartOfLine), own, known);
  return {
    passages,
    layers: passages.flatMap(layersOf),
    ...(core.length > 0 && { core: joined(core) }),
    isAmbiguous:
      new Set(own.map(({ text }) => text)).size > 1 ||
      (!isHeaded && found.length > 0 && found.every(({ chance }) => chance < 0.5)),
  };
}

const isPartOfLine = (kind: Kind): boolean => kind === 'person' || kind === 'place';

/** "Priya & Daniel" are one passage. */
function joined(passages: Passage[]): Passage[] {
  return passages.reduce<Passage[]>((all, next) => {
    const last = all.at(-1);
    return last?.line === next.line ? all.with(-1, { ...last, end: next.end }) : [...all, next];
  }, []);
}
