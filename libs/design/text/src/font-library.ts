import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, parse } from 'node:path';
import { CairnError } from '#engine/contracts';
import { Face } from './face.js';
import { fontEntry, FONTS_FILE, type FontEntry, type FontsFile } from './fonts-file.js';

const shippedDir = dirname(createRequire(import.meta.url).resolve('#assets/fonts/OFL.txt'));

const idOf = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');

function fontFilesIn(dir: string): [id: string, file: string][] {
  return readdirSync(dir)
    .filter((file) => /^[^.].*\.[ot]tf$/i.test(file))
    .map((file) => [idOf(parse(file).name), join(dir, file)]);
}

/** The shipped fonts and the operator's. Each is read when it is first used. */
export class FontLibrary {
  /** The faces that can be asked for by name. The others only stand in for letters that these lack. */
  readonly offered: ReadonlyMap<string, FontEntry>;
  private readonly files: ReadonlyMap<string, string>;
  private readonly own: string[];
  private readonly faces = new Map<string, Face>();

  constructor(
    private readonly table: FontsFile,
    configDir?: string,
  ) {
    const ownDir = configDir === undefined ? undefined : join(configDir, 'fonts');
    const own = ownDir !== undefined && existsSync(ownDir) ? fontFilesIn(ownDir) : [];
    this.own = own.map(([id]) => id);
    this.files = new Map([...fontFilesIn(shippedDir), ...own]);
    this.offered = new Map([
      ...own.map(([id]) => [id, fontEntry.parse({})] as const),
      ...Object.entries(table.fonts),
    ]);
    const named = [
      ...this.offered.keys(),
      ...Object.values(table.kinds).flatMap(({ font, capitals = font, fallbacks }) => [
        font,
        capitals,
        ...fallbacks,
      ]),
      ...Object.values(table.scripts).flat(),
    ];
    const lost = named.find((id) => !this.files.has(id));
    if (lost !== undefined)
      throw new CairnError(
        'config.invalid',
        `${FONTS_FILE} names the font "${lost}", but there is no fonts/${lost}.ttf or .otf.`,
      );
  }

  get kinds(): string[] {
    return Object.keys(this.table.kinds);
  }

  get scripts(): string[] {
    return Object.keys(this.table.scripts);
  }

  /** The id of the font that a name or a kind stands for. */
  find(name: string): string | undefined {
    const wanted = idOf(name);
    const byName = [...this.offered].find(([id, { label }]) => [id, idOf(label ?? id)].includes(wanted));
    const byKind = Object.entries(this.table.kinds).find(([kind, { words }]) =>
      [kind, ...words].map(idOf).includes(wanted),
    );
    return byName?.[0] ?? byKind?.[1].font;
  }

  /** As {@link find}, or an error that names the choices. */
  resolve(name: string): string {
    const id = this.find(name);
    if (id !== undefined) return id;
    throw new CairnError(
      'unknown_font',
      `There is no font "${name}". Name a kind (${this.kinds.join(', ')}) or a font (${[...this.offered.keys()].join(', ')}).`,
    );
  }

  /** The font itself, or for a script, whose capitals cannot stand side by side, another in its spirit. */
  forCapitals(id: string): string {
    const { joined, kind } = this.face(id).entry;
    return (joined ? this.table.kinds[kind]?.capitals : undefined) ?? id;
  }

  face(id: string): Face {
    const known = this.faces.get(id);
    if (known) return known;
    const file = this.files.get(id);
    if (file === undefined) return this.face(this.resolve(id));
    const face = new Face(id, this.offered.get(id) ?? fontEntry.parse({}), file);
    this.faces.set(id, face);
    return face;
  }

  /** The first face that has all of the text: the font itself, one like it, or one made for the script. */
  covering(text: string, font: string, script: string): Face | undefined {
    const { kinds, scripts } = this.table;
    const alike = kinds[this.face(font).entry.kind]?.fallbacks ?? [];
    // An operator's font may be the only one for its script.
    const others = script === 'Other' ? this.own : [];
    const id = [font, ...alike, ...(scripts[script] ?? []), ...others].find((id) =>
      this.face(id).covers(text),
    );
    return id === undefined ? undefined : this.face(id);
  }

  emoji(sign: string): Face | undefined {
    const face = this.face('noto-emoji');
    return face.covers(sign) ? face : undefined;
  }
}
