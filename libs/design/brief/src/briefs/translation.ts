import type { Brief, Catalog } from '#design/contracts';
import { readRequest } from '../request/read-request.js';
import { unique } from '../request/reading.js';
import { emptyBrief, stated, withFields, withReading } from './merge.js';

export const isUnreadable = (text: string, catalog: Catalog): boolean =>
  readRequest(text, catalog).warnings.some(({ code }) => code === 'language_unknown');

/** The messages of a new design that the rules could not read, and that nothing has replaced since. */
export function unreadWords({ words, warnings, edit }: Brief, catalog: Catalog): string[] {
  if (edit || !warnings.some(({ code }) => code === 'language_unknown')) return [];
  return words.filter((text) => isUnreadable(text, catalog));
}

/**
 * The brief as if its unread messages had been this English, or why that cannot be. Whatever the rules did read
 * or the person picked stands, and lettering is never translated.
 */
export function withTranslation(brief: Brief, english: string, catalog: Catalog): Brief | string {
  const read = withReading(emptyBrief(), readRequest(english, catalog), catalog);
  const { subjects, exclusions, text_content } = read.requirements;
  if (read.warnings.some(({ code }) => code === 'language_unknown')) return 'That is not English.';
  const own = brief.requirements;
  const said = brief.words.join('\n');
  if (own.text_content.length === 0 && !text_content.every((text) => said.includes(text)))
    return 'That has lettering which the request does not. Copy lettering exactly, or leave it out.';
  if (subjects.length === 0 && text_content.length === 0) return 'That names nothing to draw.';

  const merged = withFields(
    read,
    { ...stated(own), exclusions: unique([...own.exclusions, ...exclusions]), complexity: own.complexity },
    catalog,
  );
  const detail = `A language model read your request as: ${english}`;
  return {
    ...brief,
    requirements: merged.requirements,
    description: [
      ...(merged.description ?? []),
      ...(brief.description ?? []).slice(1).filter((text) => !isUnreadable(text, catalog)),
    ],
    warnings: [
      ...brief.warnings.filter(({ code }) => code !== 'language_unknown'),
      { code: 'request_translated', detail },
    ],
  };
}
