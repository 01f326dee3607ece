import type { Catalog } from '#design/contracts';
import { mentions } from '../english/mentions.js';
import { headOf, splice, type Span } from '../english/tokens.js';
import { wordSet } from '../english/vocabulary.js';
import { quotedPieces } from '../request/quotes.js';
import { readRequest } from '../request/read-request.js';
import type { Reading } from '../request/reading.js';
import { keepSubjects } from './given-subjects.js';

const WORD = /[\p{L}\p{N}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu;
const PRINTING = wordSet(`ink thread vinyl embroidery sleeve pocket`);
/** Before a piece of lettering, these say what it is. */
const LABELS = wordSet(`number date year phone address website business company team`);

const wordsOf = (text: string): (Span & { key: string })[] =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    key: word.toLowerCase().replace(/['’]/g, ''),
    start: index,
    end: index + word.length,
  }));

/** Reads a message whose lettering is known, so that those words are not taken for things to draw. */
export function readAroundLettering(
  message: string,
  lettering: string[],
  catalog: Catalog,
  product?: string,
): Reading {
  const plain = readRequest(message, catalog, product);
  const lines = lettering.flatMap((piece) => piece.split('\n'));
  const quotations = quotedPieces(message);
  const isUnmarked = (span: Span): boolean =>
    !quotations.some(({ start, end }) => start <= span.start && span.end <= end);
  const cuts = lines.flatMap((line) => placeOf(line, message) ?? []).filter(isUnmarked);
  const quoted = splice(
    message,
    cuts.map((span) => ({ ...span, put: '"Text"' })),
  );
  const reading = cuts.length > 0 ? readRequest(quoted, catalog, product) : plain;

  if (lines.length === 0) return reading;

  const echoes = reading.mentions
    .filter(({ subject, phrase }) => {
      const namesProduct =
        product !== undefined && phrase.words.at(-1)?.term?.id === product && !subject.position;
      // "Bee kind, with a bee" does ask for a bee.
      const isEcho = !phrase.determiner && !phrase.number && mentions(lettering.join(' '), subject.name);
      const isLabel =
        LABELS.has(headOf(subject.name)) && /^(?:[ :]|is)*\uFFFC/.test(reading.text.slice(phrase.end));
      return namesProduct || isEcho || isLabel || PRINTING.has(subject.name);
    })
    .map(({ subject }) => subject);
  const { requirements } = reading;
  const subjects = keepSubjects(requirements.subjects, (subject) => !echoes.includes(subject));
  return { ...reading, requirements: { ...requirements, subjects } };
}

/** Where a line stands in the message, whatever its capitals and punctuation. */
function placeOf(line: string, message: string): Span | undefined {
  const [said, wanted] = [wordsOf(message), wordsOf(line)];
  const places = said.flatMap(({ start }, at) => {
    if (wanted.length === 0 || !wanted.every(({ key }, step) => said[at + step]?.key === key)) return [];
    const end = said[at + wanted.length - 1]?.end ?? start;
    const isThing =
      wanted.length === 1 && /^an?$/.test(said[at - 1]?.key ?? '') && /^\p{Ll}/u.test(message.slice(start));
    return isThing ? [] : [{ start, end }];
  });
  return places.find(({ start }) => message.startsWith(line, start)) ?? places.at(-1);
}
