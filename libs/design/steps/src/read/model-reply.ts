import { z } from 'zod';
import { fence, modelIntent } from '#ai/language';
import {
  DOCUMENT_LIMITS,
  operation,
  shapeFields,
  sideName,
  type DesignDocument,
  type Operation,
} from '#design/contracts';
import { asTyped, quotedLines, wordsNotIn } from './own-words.js';

const text = z.string();

/** The operations in one plain shape, which a local server can make a grammar of. It names no upload and no prompt. */
const plainOperation = z
  .strictObject({
    layer: text,
    kind: z.enum(['text', 'art', 'shape']),
    side: sideName,
    position: z.enum(['above', 'below']),
    text,
    name: text.describe('What an art layer shows'),
    shape: shapeFields.shape,
    font: text,
    color: text,
    outline: text.nullable(),
    capitals: z.boolean(),
    worn: z.boolean(),
    mirrored: z.boolean(),
    curve: z.number().describe('Degrees'),
    scale: z.number(),
    box: z.strictObject({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }).partial(),
    product: text,
    style: text,
    inks: z.union([z.int(), z.array(text)]).nullable(),
    colors: z.array(text),
    garment_color: text.nullable(),
    background: text.nullable(),
    placement: z.array(sideName),
    alternative: z.int(),
  })
  .partial();

const op = z.enum(['set', 'add', 'remove', 'configure', 'choose']);

const form = z.object({
  intent: z.enum([...modelIntent.exclude(['run']).options, 'go_back']),
  operations: z
    .array(
      z
        .strictObject({ op, ...plainOperation.shape })
        .transform((given): unknown => given)
        .pipe(operation),
    )
    .max(DOCUMENT_LIMITS.operations)
    .default([]),
  invented: z.boolean().default(false),
  redraw: z.boolean().default(false),
  not_done: z.array(text).max(6).default([]),
  version: z.int().positive().nullable().default(null),
  question: text.nullable().default(null),
});
export type ReplyForm = z.infer<typeof form>;

const layersOf = ({ sides }: DesignDocument): DesignDocument['sides'][number]['layers'] =>
  sides.flatMap(({ layers }) => layers);

/** The words that operations would print, and that are neither the customer's nor in the design. */
export function strayWords(operations: Operation[], said: string, document: DesignDocument): string[] {
  const sources = [said, ...layersOf(document).flatMap((layer) => (layer.kind === 'text' ? layer.text : []))];
  return operations.flatMap((each) => ('text' in each ? wordsNotIn(each.text ?? '', sources) : []));
}

/** What a language model fills in for a reply. `faultOf` tries its operations on the design. */
export const replyForm = (
  said: string,
  document: DesignDocument,
  faultOf: (operations: Operation[]) => string | undefined,
): z.ZodType<ReplyForm> =>
  form.superRefine(({ intent, operations, invented, not_done }, issues) => {
    if (intent !== 'change') return;
    const stray = invented ? [] : strayWords(operations, said, document);
    const fault =
      (stray.length > 0 && `The customer did not write ${quotedLines(stray)}`) ||
      (not_done.some((part) => asTyped(part, said) === undefined) && 'Copy "not_done" from the reply') ||
      faultOf(operations);
    if (fault) issues.addIssue(fault);
  });

const SHOWN = [
  'id',
  'kind',
  'text',
  'line',
  'name',
  'shape',
  'source',
  'font',
  'color',
  'capitals',
  'form',
  'mirrored',
  'box',
];

/** As much of a document as an edit can name. */
export function documentPrompt({ product, layout, garment_color, inks, sides }: DesignDocument): string {
  const shown = sides.map(({ name, width_in, height_in, layers }) => ({
    ...{ name, width_in, height_in },
    layers: layers.map((layer) =>
      Object.fromEntries(Object.entries(layer).filter(([field]) => SHOWN.includes(field))),
    ),
  }));
  return fence('design', JSON.stringify({ product, layout, garment_color, inks, sides: shown }));
}
