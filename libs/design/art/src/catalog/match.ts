import { parse } from 'yaml';
import { z } from 'zod';
import { lazy, readAsset } from './assets.js';
import { terrain, type Terrain } from '#design/contracts';
import { isShipped } from './shipped.js';

export interface Match {
  art: string;
  /** False for a stand-in, such as a dog for a terrier. */
  exact: boolean;
}

/** Whether the operator has art of this very name. */
export type IsOwn = (name: string) => boolean;
const NONE: IsOwn = () => false;

const wordList = z.string().transform((words) => words.split(/,\s*/));
const lookup = z
  .record(z.string(), wordList)
  .transform(
    (table) => new Map(Object.entries(table).flatMap(([key, words]) => words.map((word) => [word, key]))),
  );

const vocabularySchema = z.object({
  same: lookup,
  near: lookup,
  scenery: lookup,
  habitats: lookup,
  unlike: wordList,
  harmless: wordList,
});

export const vocabulary = lazy(() => vocabularySchema.parse(parse(readAsset('art/names.yaml').toString())));

export const plainName = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’.]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Singular and plural, as the request's grammar may have been guessed wrongly: "sunglass", "cherries". */
const forms = (name: string): string[] => [
  name,
  name.replace(/ies$/, 'y'),
  name.replace(/s$/, ''),
  name.replace(/es$/, ''),
  name.replace(/ves$/, 'f'),
  `${name}s`,
  `${name}es`,
  name.replace(/y$/, 'ies'),
  name.replaceAll(' ', ''),
];

function matchWhole(name: string, isOwn: IsOwn): Match | undefined {
  const { same, near } = vocabulary();
  for (const form of forms(name)) {
    if (isOwn(form)) return { art: form, exact: true };
    const art = same.get(form) ?? (isShipped(form) && !near.has(form) ? form : undefined);
    if (art !== undefined) return { art, exact: true };
    const standIn = near.get(form);
    if (standIn !== undefined) return { art: standIn, exact: false };
  }
  return undefined;
}

/** The drawing for a name: by the whole name, else by its last words ("arctic fox") or first ("fox cub"). */
export function matchDrawing(subject: string, isOwn = NONE): Match | undefined {
  const { unlike, harmless } = vocabulary();
  const words = plainName(subject).split(' ').slice(-6);
  for (let from = 0; from < words.length; from++) {
    for (let to = words.length; to > from; to--) {
      if (!words.slice(to).every((word) => harmless.includes(word))) break;
      const name = words.slice(from, to).join(' ');
      if (!forms(name).some(isOwn) && forms(name).some((form) => unlike.includes(form))) return undefined;
      const match = matchWhole(name, isOwn);
      if (match)
        return {
          ...match,
          exact: match.exact && words.slice(0, from).every((word) => harmless.includes(word)),
        };
    }
  }
  return undefined;
}

/** The landscape that a name stands for. A drawing of that very name ("christmas tree") is not one. */
export function matchTerrain(subject: string, isOwn = NONE): Terrain | undefined {
  const { scenery } = vocabulary();
  const name = plainName(subject);
  if (forms(name).some(isOwn)) return undefined;
  const candidates = matchWhole(name, isOwn)
    ? forms(name)
    : [...forms(name), ...forms(name.replace(/.* /, ''))];
  return terrain.safeParse(candidates.map((form) => scenery.get(form)).find(Boolean)).data;
}

/** Where a drawing is at home, for styles that set their subject in a landscape. */
export function habitatOf(art: string): Terrain | undefined {
  return terrain.safeParse(vocabulary().habitats.get(art.replace(/ face$/, ''))).data;
}

/** Only the dwellers of landscapes turn round, and not those with letters or a map on them. */
export const canMirror = (art: string): boolean =>
  habitatOf(art) !== undefined && !/compass|taxi|globe/.test(art);

/** A name with the describing words that make it another thing, as "maltese" does to "cross". */
export function fullName(name: string, attributes: string[], isOwn = NONE): string {
  const known = [attributes.join(' '), ...attributes]
    .map((words) => plainName(`${words} ${name}`))
    .filter((full) => full !== plainName(name))
    .find((full) => matchWhole(full, isOwn) ?? vocabulary().unlike.includes(full));
  return known ?? name;
}

/** True for a name that has no drawing, unless it is known to resemble the wrong one, as "prairie dog" does. */
export function needsStandIn(subject: string, isOwn = NONE): boolean {
  const words = ` ${forms(plainName(subject)).join(' | ')} `;
  return !hasDrawing(subject, isOwn) && !vocabulary().unlike.some((name) => words.includes(` ${name} `));
}

export function hasDrawing(name: string, isOwn = NONE): boolean {
  return matchTerrain(name) !== undefined || matchDrawing(name, isOwn) !== undefined;
}
