import { size } from '#ai/contracts';
import {
  complexity,
  type AskableField,
  type Catalog,
  type CatalogChoice,
  type Requirements,
} from '#design/contracts';
import { artifactId } from '#engine/contracts';
import { termKey } from '../language/terms.js';
import { tokenize } from '../language/tokens.js';
import { LIMITS, unique } from '../request/reading.js';
import { liftSize } from '../request/sizes.js';

/** A field that holds one value. The subject is read as a message instead. */
export type ValueField = Exclude<AskableField, 'subject'> | 'complexity' | 'background';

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
  const texts = (Array.isArray(value) ? (value as unknown[]) : [value]).filter(
    (it) => typeof it === 'string',
  );
  if (texts.length !== (Array.isArray(value) ? value.length : 1)) return undefined;
  if (field === 'text_content')
    return texts.length <= LIMITS.lettering ? { text_content: texts.filter((it) => it.trim()) } : undefined;
  if (field === 'colors') return readColors(texts, catalog);

  const text = texts.length === 1 ? texts[0]?.trim() : undefined;
  if (!text || text.length > LONGEST_OWN_WORDS) return undefined;
  const named = choiceNamed(field, text, catalog);
  const among = (kind: string) =>
    named ?? tokenize(text, catalog).find(({ term }) => term?.kind === kind)?.term?.id;
  const given = <T>(found: T | null | undefined) => (found ? { [field]: found } : undefined);
  switch (field) {
    case 'reference_image':
      return given(artifactId.safeParse(text).data);
    case 'background':
      return given(text.toLowerCase() === 'transparent' ? 'transparent' : among('color'));
    case 'complexity':
      return given(complexity.safeParse(named).data);
    case 'dimensions': {
      const ratio = catalog.ratios[named ?? '']?.size;
      if (ratio) return given(ratio);
      return [text, `${text} format`].map((it) => liftSize(it, catalog).sized).find((it) => it.dimensions);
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

function readColors(texts: string[], catalog: Catalog): Partial<Requirements> | undefined {
  const lists = texts
    .flatMap((text) => text.split(/,|\band\b/))
    .filter((text) => text.trim())
    .map((text) => {
      const palette = (id: string | undefined) => catalog.palettes[id ?? '']?.colors;
      return (
        palette(choiceNamed('colors', text, catalog)) ??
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
