// A template is a line of tools/training/data/safety. `[a|b]` is a choice, and `{name}` a line of slots/name.txt.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pick } from './chance.js';

const DATA = join(import.meta.dirname, '../../data/safety');

export const linesOf = (file: string): string[] =>
  readFileSync(join(DATA, file), 'utf8')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('#'));

export const templatesIn = (folder: string): string[] =>
  readdirSync(join(DATA, folder))
    .sort()
    .flatMap((file) => linesOf(join(folder, file)));

const slots = new Map(
  readdirSync(join(DATA, 'slots')).map((file) => [basename(file, '.txt'), linesOf(join('slots', file))]),
);

const CHOICE = /\[([^[\]]*)\]/g;

/** One sentence that the template stands for. `given` adds slots, whose values may be templates too. */
export function fill(template: string, given: Record<string, string> = {}): string {
  const [groups, group, adjective] = pick(slots.get('group') ?? []).split('/');
  const fixed: Record<string, string | undefined> = { groups, group, adjective, ...given };
  const once = (text: string): string =>
    text
      .replace(CHOICE, (_, options: string) => pick(options.split('|')))
      .replace(/\{(\w+)\}/g, (_, name: string) => {
        const values = slots.get(name);
        const value = fixed[name] ?? (values && pick(values));
        if (value === undefined) throw new Error(`There is no slot "${name}", in: ${template}`);
        return value;
      });
  return once(once(once(template)))
    .replace(/\b(the|these|those|some|many|few|most) the\b/g, '$1')
    .replace(/\ba (?=[aeio])/gi, 'an ')
    .replace(/ ,/g, ',');
}

/** How many different things a template says, roughly, and so how often it should be drawn. */
export function breadthOf(template: string): number {
  const options = template.split('|').length;
  const names = Array.from(template.matchAll(/\{(\w+)\}/g), ([, name]) => name);
  // Each deed is a statement of its own, where another slot only changes a word.
  return options + 2 * Math.min(3, names.length) + (names.includes('deed') ? 30 : 0);
}
