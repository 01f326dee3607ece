import type { z } from 'zod';
import { ArtLibrary } from '#design/art';
import { catalog, CATALOG_FILE, type Catalog } from '#design/contracts';
import { FontLibrary, FONTS_FILE, fontsFile } from '#design/text';
import { CairnError } from '#engine/contracts';
import { layoutFile, type Layout, type Slot } from './files/layout-file.js';
import { LOOKS_FILE, looksFile, type Looks } from './files/looks-file.js';

/** All that designs are made from: what Cairn ships, and what the operator has added. */
export interface Studio {
  fonts: FontLibrary;
  art: ArtLibrary;
  layouts: ReadonlyMap<string, Layout>;
  looks: Looks;
  catalog: Catalog;
}

export interface ConfigFiles {
  readonly files: Readonly<Record<string, unknown>>;
  read<T>(path: string, schema: z.ZodType<T>): T;
}

export async function openStudio(config: ConfigFiles, configDir?: string): Promise<Studio> {
  const layouts = Object.keys(config.files).flatMap((path) => {
    const id = /^layouts\/([\w-]+)\.yaml$/.exec(path)?.[1];
    return id === undefined ? [] : [[id, { id, ...config.read(path, layoutFile) }] as const];
  });
  const studio = {
    fonts: new FontLibrary(config.read(FONTS_FILE, fontsFile), configDir),
    art: await ArtLibrary.open(configDir),
    layouts: new Map(layouts),
    looks: config.read(LOOKS_FILE, looksFile),
    catalog: config.read(CATALOG_FILE, catalog),
  };
  for (const layout of studio.layouts.values()) checkNames(layout, studio);
  return studio;
}

const fontsIn = (slot: Slot): string[] => [
  ...('font' in slot ? (typeof slot.font === 'string' ? [slot.font] : Object.values(slot.font)) : []),
  ...('inside' in slot ? slot.inside.flatMap(fontsIn) : []),
];

function checkNames({ id, palettes, occasions, stack }: Layout, { fonts, looks }: Studio): void {
  const check = (
    what: string,
    names: string[],
    known: string[],
    has = (name: string) => known.includes(name),
  ): void => {
    const unknown = names.find((name) => !has(name));
    if (unknown !== undefined)
      throw new CairnError(
        'config.invalid',
        `layouts/${id}.yaml names the ${what} "${unknown}". Use one of: ${known.join(', ')}.`,
      );
  };
  check('palette', palettes, Object.keys(looks.palettes));
  check('occasion', Object.keys(occasions), Object.keys(looks.occasions));
  check('font', stack.flatMap(fontsIn), [...fonts.offered.keys()], (name) => fonts.find(name) !== undefined);
}

/** The layout with this id or label, or an error that names the choices. */
export function layoutNamed(name: string, { layouts }: Studio): Layout {
  const key = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, '');
  const layout = [...layouts.values()].find(({ id, label }) => [id, label].map(key).includes(key(name)));
  if (layout) return layout;
  throw new CairnError(
    'unknown_layout',
    `There is no layout "${name}". Use one of: ${[...layouts.keys()].join(', ')}.`,
  );
}
