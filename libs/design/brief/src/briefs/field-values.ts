import { z } from 'zod';
import { size } from '#ai/contracts';
import {
  hexOf,
  complexity,
  MAX_INKS,
  placement,
  requirements,
  type AskableField,
  type Catalog,
  type CatalogChoice,
  type Requirements,
} from '#design/contracts';
import { artifactId } from '#engine/contracts';
import { termKey } from '../english/terms.js';
import { tokenize } from '../english/tokens.js';
import { ALSO_ORDINARY } from '../english/vocabulary.js';
import { readPlacement } from '../printing/placement.js';
import { LIMITS, unique } from '../request/reading.js';
import { liftSize } from '../request/sizes.js';

/** A field that holds one value. The subject is read as a message instead. */
export type ValueField =
  | Exclude<AskableField, 'subject'>
  | 'complexity'
  | 'background'
  | 'layout'
  | 'font'
  | 'capitals'
  | 'inks'
  | 'garment_color'
  | 'placement';

const LONGEST_OWN_WORDS = 200;

export function choicesFor(field: string, catalog: Catalog): Record<string, CatalogChoice> {
  const choices = new Map<string, Record<string, CatalogChoice>>([
    ['product_type', catalog.products],
    ['style', catalog.styles],
    ['dimensions', catalog.ratios],
    ['character', catalog.characters],
    ['mood', catalog.moods],
    ['colors', catalog.palettes],
    ['complexity', catalog.complexities],
  ]);
  return choices.get(field) ?? {};
}

/** The entry that a text names outright, by id, label or another of its words. */
export function choiceNamed(field: string, text: string, catalog: Catalog): string | undefined {
  const key = termKey(text);
  return Object.entries(choicesFor(field, catalog)).find(([id, { label, words }]) =>
    [id, label, ...words].some((name) => termKey(name) === key),
  )?.[0];
}

/** Reads the value of one field, in any form that people give it. Undefined when it cannot be used. */
export function readValue(
  field: ValueField,
  value: unknown,
  catalog: Catalog,
): Partial<Requirements> | undefined {
  if (field === 'dimensions' && size.safeParse(value).success) return { dimensions: size.parse(value) };
  if (field === 'inks') {
    const inks = requirements.shape.inks.safeParse(typeof value === 'string' ? Number(value) : value).data;
    return inks ? { inks } : undefined;
  }
  if (field === 'capitals') {
    const capitals = z.stringbool().safeParse(String(value)).data;
    return capitals === undefined ? undefined : { capitals };
  }
  const texts = (Array.isArray(value) ? (value as unknown[]) : [value]).filter(
    (it) => typeof it === 'string',
  );
  if (texts.length !== (Array.isArray(value) ? value.length : 1)) return undefined;
  if (field === 'text_content')
    return texts.length <= LIMITS.lettering ? { text_content: texts.filter((it) => it.trim()) } : undefined;
  if (field === 'colors') return readColors(texts, catalog);
  if (field === 'placement') {
    const sides = readPlacement(texts);
    return sides === undefined ? undefined : { placement: sides };
  }

  const text = texts.length === 1 ? texts[0]?.trim() : undefined;
  if (!text || text.length > LONGEST_OWN_WORDS) return undefined;
  const named = choiceNamed(field, text, catalog);
  const among = (kind: string) =>
    named ?? tokenize(text, catalog).find(({ term }) => term?.kind === kind)?.term?.id;
  const given = <T>(found: T | null | undefined) => (found ? { [field]: found } : undefined);
  switch (field) {
    case 'layout':
    case 'font':
      return given(text);
    case 'garment_color':
      return given(colorNamed(text, catalog));
    case 'picture':
    case 'reference_image':
      return given(artifactId.safeParse(text).data);
    case 'background':
      return given(text.toLowerCase() === 'transparent' ? 'transparent' : among('color'));
    case 'complexity':
      return given(complexity.safeParse(named).data);
    case 'dimensions': {
      const ratio = catalog.ratios[named ?? '']?.size;
      if (ratio) return given(ratio);
      return [text, `${text} format`]
        .map((it) => liftSize(it, catalog).sized)
        .find((it) => it.dimensions ?? it.print_length);
    }
    case 'product_type':
      return given(among('product'));
    case 'character':
      return given(among('character'));
    case 'style':
    case 'mood':
      return given(among(field) ?? text.toLowerCase());
  }
}

/** The colour that a whole text names, so that "blue-ish tartan" is none. */
function colorNamed(text: string, catalog: Catalog): string | undefined {
  const name = text.toLowerCase().replace(/[\s_]+/g, ' ');
  if (hexOf(name, catalog)) return name;
  const [only, ...others] = tokenize(name, catalog);
  return only?.term?.kind === 'color' && others.length === 0 ? only.term.id : undefined;
}

function readColors(texts: string[], catalog: Catalog): Partial<Requirements> | undefined {
  const lists = texts
    .flatMap((text) => text.split(/,|\band\b/))
    .filter((text) => text.trim())
    .map((text) => {
      const palette = (id: string | undefined) => catalog.palettes[id ?? '']?.colors;
      const named = colorNamed(text.trim(), catalog);
      return (
        palette(choiceNamed('colors', text, catalog)) ??
        (named && ALSO_ORDINARY.has(named) ? [named] : undefined) ??
        tokenize(text, catalog).flatMap(({ term }) => {
          if (term?.kind === 'color') return [term.id];
          return term?.kind === 'palette' ? (palette(term.id) ?? []) : [];
        })
      );
    });
  return lists.every(({ length }) => length > 0)
    ? { colors: unique(lists.flat()).slice(0, LIMITS.colors) }
    : undefined;
}

/** What a field takes, for an error message. */
export function expectedFor(field: ValueField, catalog: Catalog): string {
  const ids = Object.keys(choicesFor(field, catalog)).join(', ');
  switch (field) {
    case 'layout':
      return 'the id of a layout, such as varsity_arch';
    case 'font':
      return 'the name of a font, or a kind such as "script"';
    case 'capitals':
      return 'true or false';
    case 'inks':
      return `a whole number from 1 to ${MAX_INKS}`;
    case 'garment_color':
      return `#rrggbb, or one of: ${Object.keys(catalog.colors).join(', ')}`;
    case 'placement':
      return `one or more of: ${placement.options.join(', ')}`;
    case 'picture':
    case 'reference_image':
      return 'the id of an uploaded image (32 hex digits)';
    case 'text_content':
      return `a text, or a list of up to ${LIMITS.lettering}`;
    case 'dimensions':
      return 'a size such as 1920x1080, a ratio such as 16:9, or { width, height }';
    case 'background':
      return 'a colour name, #rrggbb, or "transparent"';
    case 'colors':
      return `colour names, #rrggbb values, or one of: ${ids}`;
    case 'style':
    case 'mood':
      return `up to ${LONGEST_OWN_WORDS} characters of your own, or one of: ${ids}`;
    default:
      return `one of: ${ids}`;
  }
}
