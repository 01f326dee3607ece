import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse } from 'yaml';

const read = (file: string): string =>
  readFileSync(createRequire(import.meta.url).resolve(`#assets/art/${file}`), 'utf8');

let names: Set<string> | undefined;

let synonyms: string[][] | undefined;

/** Each drawing's own name, followed by the others that it goes by. */
function readSynonyms(): string[][] {
  const { same } = parse(read('names.yaml')) as { same: Record<string, string> };
  return Object.entries(same).map(([name, others]) => [name, ...others.split(/,\s*/)]);
}

/** All the names of the drawing that goes by this one: "bicycle" and "bike". */
export const namesOfDrawing = (name: string): string[] =>
  (synonyms ??= readSynonyms()).filter((row) => row.includes(name)).flat();

function readNames(): Set<string> {
  const drawings = Object.keys(JSON.parse(read('stencils.json')) as object);
  const all = [...drawings, ...(synonyms ??= readSynonyms()).flatMap((row) => row.slice(1))];
  // "Sunrise over mountains" is better drawn as the scene that it describes.
  return new Set(all.filter((name) => !/ (?:with|over|behind|at|in|on) /.test(name)));
}

/** Whether several words are the name of one shipped drawing, as "paint roller" and "bow and arrow" are. */
export const isDrawnName = (words: string): boolean =>
  words.includes(' ') && (names ??= readNames()).has(words.replace(/['’.]/g, '').replaceAll('-', ' '));
