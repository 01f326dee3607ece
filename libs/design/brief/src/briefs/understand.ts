import { z } from 'zod';
import { size } from '#ai/contracts';
import { askableField, type Brief, type Catalog } from '#design/contracts';
import { CairnError, parseOrThrow, type Fields } from '#engine/contracts';
import { LETTERING } from '../language/tokens.js';
import { readRequest } from '../request/read-request.js';
import type { Reading } from '../request/reading.js';
import { expectedFor, readValue, type ValueField } from './field-values.js';
import { emptyBrief, withFields, withReading } from './merge.js';
import { withWords } from './words.js';

const text = z.string().max(2000);
const texts = z.union([text, z.array(text).max(12)]);

/** Answers given up front. Null and blank values count as not given. */
const imageContext = z.strictObject({
  subject: texts.nullish(),
  product_type: text.nullish(),
  style: text.nullish(),
  dimensions: z.union([text, size]).nullish(),
  character: text.nullish(),
  mood: text.nullish(),
  colors: texts.nullish(),
  background: text.nullish(),
  reference_image: text.nullish(),
  text_content: texts.nullish(),
  complexity: text.nullish(),
});

/** A request that ends like this leaves every open question to us. */
const FREE_HAND =
  /(?:^|[,.;] )(?:surprise me|you (?:choose|decide|pick)(?: the rest)?|the rest is up to you)[.!]?$/i;

export function understand(message: string, context: Fields, catalog: Catalog): Brief {
  const request = unwrapped(message);
  const rest = request.replace(FREE_HAND, '');
  const start = rest === request ? emptyBrief() : { ...emptyBrief(), waived: askableField.options };
  const brief = withReading(start, readRequest(rest, catalog), catalog);
  return applyContext(withWords(brief, [message]), context, catalog);
}

/** A description pasted with quotes around all of it is not lettering. */
function unwrapped(message: string): string {
  return /^["“](an? [^"“”]{12,})["”]$/.exec(message.trim())?.[1] ?? message;
}

/** Lays answers given by field over a brief. They win over what its messages said. */
export function applyContext(brief: Brief, context: Fields, catalog: Catalog): Brief {
  const { subject, ...others } = parseOrThrow(imageContext, context, 'invalid_request', 'context');
  const subjectText = [subject ?? []].flat().join(' and ').trim();
  let next = subjectText ? withSubject(brief, subjectText, catalog) : brief;

  for (const [name, value] of Object.entries(others)) {
    if (!value || (typeof value === 'string' && !value.trim())) continue;
    const field = name as ValueField;
    const values = readValue(field, value, catalog);
    if (!values)
      throw new CairnError(
        'invalid_request',
        `context.${field} cannot be used. Give ${expectedFor(field, catalog)}.`,
      );
    next = withFields(next, values, catalog);
  }
  // Lettering is checked where it stands, and the other fields can only hold the catalogue's own words.
  return withWords(next, [[subjectText, others.style, others.mood].filter(Boolean).join('. ')]);
}

const bare = (subject: string): string =>
  subject
    .replaceAll(LETTERING, '')
    .trim()
    .toLowerCase()
    .replace(/^(?:an?|the) /, '')
    .slice(0, 80);

function withSubject(brief: Brief, subject: string, catalog: Catalog): Brief {
  const reading = readSubject(subject, catalog);
  if (!reading)
    throw new CairnError(
      'invalid_request',
      'context.subject names nothing to draw. Give a thing, such as "a fox".',
    );
  // A form often repeats what the message says, with less detail.
  if (brief.requirements.subjects.some(({ name }) => name === bare(subject))) return brief;
  return withReading(withFields(brief, { subjects: [] }, catalog), reading, catalog);
}

/** Reads a text that is known to name the subject, so that "a hat" is no product and "love" is enough. */
export function readSubject(subject: string, catalog: Catalog): Reading | undefined {
  const reading = readRequest(subject, catalog);
  const { requirements, warnings, implied } = reading;
  const isNamed =
    requirements.subjects.length > 0 ||
    requirements.text_content.length > 0 ||
    requirements.character !== null;
  if (isNamed || implied.length > 0 || warnings.some(({ code }) => code === 'language_unknown'))
    return reading;

  const name = bare(subject);
  if (!/\p{L}/u.test(name)) return undefined;
  return {
    ...reading,
    marks: reading.marks.filter(({ kind }) => kind === 'exclusion'),
    requirements: { ...requirements, product_type: null, subjects: [{ name, count: 1, color: null }] },
  };
}
