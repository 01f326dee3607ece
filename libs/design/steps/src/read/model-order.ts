import { z } from 'zod';
import {
  applyContext,
  readValue,
  stated,
  understand,
  withFields,
  withGuess,
  withoutGuess,
} from '#design/brief';
import { MAX_INKS, type Brief, type Catalog } from '#design/contracts';
import type { Fields } from '#engine/contracts';
import { asTyped, quotedLines } from './own-words.js';

// No text has a length in the schema: llama.cpp cannot make a grammar of long ones. The reply's own limit bounds them.
const name = z.string();

const form = z.object({
  lettering: z.array(z.string().trim().min(1)).max(12),
  invented: z.boolean(),
  picture: z.string(),
  product: name.nullable(),
  style: name.nullable(),
  colors: z.array(name).max(8),
  garment_color: name.nullable(),
  inks: z.int().min(1).max(MAX_INKS).nullable(),
  sure: z.boolean(),
});
type Form = z.infer<typeof form>;

/** What a language model fills in for an order. Words that the customer never typed do not fit it. */
export const orderForm = (message: string): z.ZodType<Form> =>
  form.superRefine(({ lettering, invented }, issues) => {
    const stray = invented ? [] : lettering.filter((line) => asTyped(line, message) === undefined);
    if (stray.length > 0)
      issues.addIssue(`The order does not say ${quotedLines(stray)}. Copy lettering exactly`);
  });

/** The model's reading of the words and the picture, over what the rules found of sizes and printing. */
export function briefFrom(
  read: Form,
  builtIn: Brief,
  message: string,
  context: Fields,
  catalog: Catalog,
): Brief {
  const lines = read.lettering.map((line) => asTyped(line, message) ?? line);
  const pictured = understand(read.picture, {}, catalog);
  const { subjects, exclusions, text_content, ...ruled } = stated(builtIn.requirements);
  const warnings = withoutGuess(builtIn).warnings.filter(({ code }) => code !== 'language_unknown');
  const named = [
    readValue('product_type', read.product, catalog),
    readValue('style', read.style, catalog),
    read.colors.length > 0 ? readValue('colors', read.colors, catalog) : undefined,
    readValue('garment_color', read.garment_color, catalog),
    readValue('inks', read.inks, catalog),
  ].reduce((all, values) => ({ ...all, ...values }), {});
  const brief: Brief = {
    ...withFields({ ...pictured, warnings }, { ...ruled, ...named, text_content: lines }, catalog),
    // The picture is the model's wording, so the gate reads it along with the customer's.
    words: [message, read.picture].filter((text) => text.trim()),
    cues: builtIn.cues,
    implied: builtIn.implied?.filter((field) => field !== 'text_content' || lines.length === 0),
    waived: builtIn.waived,
  };
  const doubt = doubtAbout(read, lines, builtIn, message);
  return applyContext(doubt === undefined ? brief : withGuess(brief, doubt), context, catalog);
}

function doubtAbout({ sure }: Form, lines: string[], builtIn: Brief, message: string): string | undefined {
  const remedy = 'If that is wrong, give me the exact words in quotes.';
  if (lines.some((line) => asTyped(line, message) === undefined))
    return `I made up ${quotedLines(lines)} as the words to print. ${remedy}`;
  const isFirm = !builtIn.warnings.some(
    ({ code }) => code === 'lettering_guessed' || code === 'language_unknown',
  );
  const letters = (texts: string[]): string => texts.join('').replace(/[^\p{L}\p{N}]/gu, '');
  if (sure && !(isFirm && letters(builtIn.requirements.text_content) !== letters(lines))) return undefined;
  const reading =
    lines.length > 0 ? `I took ${quotedLines(lines)} as the words to print` : 'I found no words to print';
  return `${reading}, but I am not sure. ${remedy}`;
}
