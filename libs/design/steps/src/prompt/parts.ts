import { mentions, phraseFor, spellOut } from '#design/brief';
import { entryOf, type Brief, type Catalog, type Design, type Subject } from '#design/contracts';

/** A prompt's parts by dimension. */
export type Parts = Record<string, string>;

const RELATIONS: Record<NonNullable<Subject['position']>['relation'], string> = {
  above: 'above',
  below: 'below',
  left_of: 'to the left of',
  right_of: 'to the right of',
  on: 'on',
  in: 'in',
  behind: 'behind',
  worn_by: 'worn by',
  held_by: 'held by',
};

/** Words for the steps -2, -1, 0, 1 and 2. */
const ADJUSTMENTS = {
  saturation: ['almost colorless', 'muted colors', '', 'vivid colors', 'intensely saturated colors'],
  brightness: ['very dark', 'dark tones', '', 'bright tones', 'very bright'],
  scale: [
    'the subject tiny in the frame',
    'the subject small in the frame',
    '',
    'the subject large in the frame',
    'the subject filling the frame',
  ],
};

const listed = new Intl.ListFormat('en-GB');
export const sentence = (phrases: (string | false | null | undefined)[]): string =>
  phrases.filter(Boolean).join(', ');

/** Exclusions beat everything that the person did not say themselves. */
export const isAllowed = (phrase: string, { exclusions }: Design): boolean =>
  !exclusions.some((excluded) => mentions(phrase, excluded, true));

/** The person's own wording, then whatever the design holds that the wording does not say. */
export function subjectPart(brief: Brief, design: Design, lettering: string[], spellAll: boolean): string {
  const said = spellOut(brief.description ?? [], []);
  const unsaid = design.subjects.flatMap((subject) => {
    const { name, count, color, attributes = [], position } = subject;
    const phrase = phraseFor(subject);
    const isSaid = !spellAll && [name, color ?? name, ...attributes].every((word) => mentions(said, word));
    if (isSaid) {
      // "Mountains" has a count only because the composer needs one.
      const isCounted =
        count === 1 || mentions(said, String(count)) || mentions(said, phrase.split(' ')[0] ?? '');
      return isCounted ? [] : [`at least ${phrase}`];
    }
    const other = position && design.subjects[position.of];
    return [other ? `${phrase} ${RELATIONS[position.relation]} the ${other.name}` : phrase];
  });
  const shown = unsaid.length > 0 ? `${said ? 'showing ' : ''}${listed.format(unsaid)}` : '';
  return sentence([
    spellOut(brief.description ?? [], lettering),
    shown,
    lettering.length > 0 && letteringPart(design),
  ]);
}

function letteringPart({ text_color, text_size = 0, text_position }: Design): string | false {
  const size = ['tiny', 'small', '', 'large', 'very large'][text_size + 2];
  const words = [size, text_color, 'lettering', text_position && `at the ${text_position}`].filter(Boolean);
  return words.length > 1 && words.join(' ');
}

/** The parts that follow from what was asked for. */
export function askedParts(design: Design, catalog: Catalog): Parts {
  const style = entryOf(catalog.styles, design.style);
  const product = entryOf(catalog.products, design.product_type);
  const preset = (style?.prompt ?? []).filter((phrase) => isAllowed(phrase, design));
  const adjusted = (field: keyof typeof ADJUSTMENTS) => ADJUSTMENTS[field][design.adjustments[field] + 2];
  const parts = {
    aesthetic: sentence(preset) || `in the style of ${style?.label.toLowerCase() ?? design.style}`,
    color: sentence([
      design.colors.length > 0 && `a palette of ${listed.format(design.colors)}`,
      adjusted('saturation'),
    ]),
    composition: adjusted('scale'),
    background: design.transparent
      ? 'isolated on a plain background'
      : design.background && `solid ${design.background} background`,
    lighting: adjusted('brightness'),
    mood: design.mood && `${design.mood} mood`,
    technical: sentence([
      product && isAllowed(product.prompt, design) && product.prompt,
      design.max_colors !== null && `at most ${design.max_colors} colors`,
    ]),
  };
  return Object.fromEntries(Object.entries(parts).flatMap(([name, text]) => (text ? [[name, text]] : [])));
}

/** What to leave out. A stock entry gives way when the person asked for that very thing. */
export function negativePrompt(design: Design, subject: string, stock: string[], catalog: Catalog): string {
  const usual = [...(entryOf(catalog.styles, design.style)?.avoid ?? []), ...stock];
  return sentence([
    ...new Set([...design.exclusions, ...usual.filter((entry) => !mentions(subject, entry))]),
  ]);
}
