import { GUESS_OPTIONS, optionsFor } from '#design/brief';
import type { AskableField, Brief, Catalog } from '#design/contracts';
import type { QuestionDraft } from '#engine/contracts';
import { quotedLines } from '../read/own-words.js';

const QUESTIONS: Record<AskableField, [content: string, selector: string | null]> = {
  subject: ['What should the design show?', null],
  product_type: ['What is this design going on?', 'product_category'],
  style: ['Which look do you have in mind? Choose one, or describe your own.', 'aesthetic_style'],
  dimensions: ['What shape should it be? Choose one, or type a size such as 1920x1080.', 'aspect_ratio'],
  character: ['Which character do you mean? Choose one, or describe yours.', 'system_character'],
  mood: ['How should it feel: cheerful, calm, bold, or something else?', null],
  colors: ['Which colours would you like? Name a few, or say "you choose".', null],
  reference_image: ['Please upload the picture that I should work from.', 'reference_image'],
  picture: ['Please upload the logo or photo that I should print.', 'reference_image'],
  text_content: ['What should the lettering say? I will use it exactly as you type it.', 'text_in_image'],
};

const EXPLAINS: Record<string, string> = { product_type: 'product_unknown', style: 'font_follows_style' };

/** What came up in reading the request, which explains why we ask. */
const preface = ({ warnings }: Brief, field: string): string =>
  warnings
    .filter(({ code }) => code === 'language_unknown' || code === EXPLAINS[field])
    .map(({ detail }) => `${detail} `)
    .join('');

export function questionFor(
  field: AskableField,
  missing: AskableField[],
  brief: Brief,
  catalog: Catalog,
): QuestionDraft {
  const [content, selector_id] = QUESTIONS[field];
  return {
    field,
    content: preface(brief, field) + content,
    selector_id,
    missing_fields: missing,
    options: optionsFor(field, catalog),
  };
}

export function questionAboutGuess(brief: Brief): QuestionDraft {
  const content = `I would print ${quotedLines(brief.requirements.text_content)}. Is that right? If not, type the exact words.`;
  return {
    field: 'text_content',
    content,
    selector_id: 'text_in_image',
    missing_fields: ['text_content'],
    options: GUESS_OPTIONS,
  };
}
