import type { Catalog } from '#design/contracts';
import type { QuestionOption } from '#engine/contracts';
import { choicesFor } from '../briefs/field-values.js';

/** The options of the question about guessed lettering. */
export const GUESS_OPTIONS: QuestionOption[] = [
  { value: 'yes', label: 'Yes, print that' },
  { value: 'none', label: 'Print no words' },
];

/** A question's options, in the order that a numbered answer counts them. */
export function optionsFor(field: string, catalog: Catalog): QuestionOption[] {
  return Object.entries(choicesFor(field, catalog))
    .filter(([, { offered }]) => offered)
    .map(([value, { label, description }]) => ({ value, label, ...(description && { description }) }));
}

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** The option meant by "2", "#2", "option 2", "the second one" or its label. */
export function optionNamed(text: string, options: QuestionOption[]): QuestionOption | undefined {
  const said = text
    .trim()
    .toLowerCase()
    .replace(/(?:,? please)?[.!)]?$/, '');
  const position =
    /^(?:the |option |number |no\.? ?|#)?(\w+?)(?:(?<=\d)(?:st|nd|rd|th))?(?: one| option)?$/.exec(
      said,
    )?.[1] ?? '';
  const index =
    position === 'last'
      ? options.length - 1
      : /^\d+$/.test(position)
        ? Number(position) - 1
        : ORDINALS.indexOf(position);
  return options.find(({ value, label }) => value === said || label.toLowerCase() === said) ?? options[index];
}
