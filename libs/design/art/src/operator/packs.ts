import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import svgpath from 'svgpath';
import { parse } from 'yaml';
import { z } from 'zod';
import { CairnError, messageOf, parseOrThrow } from '#engine/contracts';
import type { Pack } from '../catalog/catalog.js';
import type { Stencil } from '../catalog/drawing.js';
import { plainName } from '../catalog/match.js';
import { cutOf, weld } from '../outline/cut.js';
import { ringsOf } from '../outline/paths.js';

const CODE = 'invalid_art';

const common = {
  /** Required, so that nobody leaves a credit out by accident. */
  credit: z.string().min(1).nullable(),
  names: z.record(z.string(), z.string()).default({}),
};
const packList = z.strictObject({
  packs: z.array(
    z
      .strictObject({ package: z.string().optional(), path: z.string().optional(), ...common })
      .refine(
        (pack) => (pack.package === undefined) !== (pack.path === undefined),
        'Give either package or path',
      ),
  ),
});
type Entry = z.infer<typeof packList>['packs'][number];

const size = { width: z.number().positive().optional(), height: z.number().positive().optional() };
const iconSet = z.object({ icons: z.record(z.string(), z.object({ body: z.string(), ...size })), ...size });

/** Only the geometry of an icon is read, so one with strokes, colours, masks or transforms would come out wrong. */
const isPlain = (body: string): boolean =>
  body.includes('<path ') &&
  !/<(?!\/?(path|g)\b)|\b(stroke|transform|opacity|mask|clip-path|style)=|fill="(?!currentColor)/.test(body);

function stencilOf(body: string, side: number): Stencil | undefined {
  const inherited = /<g [^>]*fill-rule="evenodd"/.test(body);
  const rings = [...body.matchAll(/<path [^>]*>/g)].flatMap(([tag]) => {
    const d = svgpath(/\sd="([^"]*)"/.exec(tag)?.[1] ?? '')
      .scale(128 / side)
      .toString();
    return weld(ringsOf(d, 0.4), inherited || tag.includes('fill-rule="evenodd"') ? 'evenodd' : 'nonzero');
  });
  return rings.length > 0 ? { light: cutOf(weld(rings, 'nonzero')) } : undefined;
}

async function readPack(entry: Entry, list: string, folder: string): Promise<Pack> {
  const label = `The pack "${entry.package ?? entry.path ?? ''}" in ${list}`;
  let json: unknown;
  try {
    const file = entry.package
      ? createRequire(import.meta.url).resolve(`${entry.package}/icons.json`)
      : resolve(folder, entry.path ?? '');
    json = JSON.parse(await readFile(file, 'utf8'));
  } catch (cause) {
    throw new CairnError(CODE, `${label} cannot be read: ${messageOf(cause)}`, { cause });
  }
  const set = parseOrThrow(iconSet, json, CODE, label);
  const icons = new Map(
    Object.entries(set.icons).flatMap(([name, icon]) =>
      isPlain(icon.body) ? [[plainName(name), icon]] : [],
    ),
  );
  if (icons.size === 0)
    throw new CairnError(CODE, `${label} has no icons made of filled paths in one colour.`);
  for (const [word, name] of Object.entries(entry.names)) {
    const icon = icons.get(plainName(name));
    if (!icon)
      throw new CairnError(CODE, `${label} has no filled icon "${name}", which is named for "${word}".`);
    icons.set(plainName(word), icon);
  }
  const cache = new LRUCache<string, Stencil>({
    max: 200,
    memoMethod(name) {
      const icon = icons.get(name);
      const stencil =
        icon &&
        stencilOf(icon.body, Math.max(icon.width ?? set.width ?? 16, icon.height ?? set.height ?? 16));
      if (!stencil) throw new CairnError(CODE, `${label} has an icon "${name}" whose path draws nothing.`);
      return stencil;
    },
  });
  return { credit: entry.credit, names: new Set(icons.keys()), stencil: (name) => cache.memo(name) };
}

/** The Iconify sets that `packs.yaml` switches on, in its order. */
export async function readPacks(folder: string): Promise<Pack[]> {
  const list = join(folder, 'packs.yaml');
  if (!existsSync(list)) return [];
  let yaml: unknown;
  try {
    yaml = parse(await readFile(list, 'utf8'));
  } catch (cause) {
    throw new CairnError(CODE, `${list} cannot be read: ${messageOf(cause)}`, { cause });
  }
  const { packs } = parseOrThrow(packList, yaml, CODE, list);
  return Promise.all(packs.map((entry) => readPack(entry, list, folder)));
}
