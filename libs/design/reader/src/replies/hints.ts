import { distance } from 'fastest-levenshtein';
import { wordsOf, type Word } from '#ai/encoder';
import { namesOfDrawing, singular, type Span } from '#design/brief';
import { linesOf } from './lines.js';
import { passagesSaying } from './passages.js';
import type { DesignView } from './reply.js';

/** What a design says and shows. */
export interface Contents {
  lines: string[];
  drawn: string[];
}

/** The model was trained with these numbers. A word that is both written and drawn has 4. */
export const HINT = { none: 0, written: 1, nearlyWritten: 2, drawn: 3, both: 4 };

export const isSmallWord = (text: string): boolean => SMALL.has(text.toLowerCase());
export const isSmall = ({ text }: Word): boolean => isSmallWord(text);
export const hintOf = ({ shape }: Word): number => shape[3];
export const isInDesign = (word: Word): boolean => ![HINT.none, HINT.nearlyWritten].includes(hintOf(word));

/** These stand in most sentences, so they point at the lettering only beside another of its words. */
const SMALL = new Set('a an the and of in on to for it is my our i s you we be with at no not'.split(' '));
/** The model reads no further. */
const MOST_WORDS = 256;

export function contentsOf({ document, brief }: DesignView): Contents {
  const drawn = document.sides
    .flatMap(({ layers }) => layers)
    .flatMap((layer) => {
      if (layer.kind === 'art')
        return [layer.name, ...namesOfDrawing(layer.name).filter((it) => !it.includes(' '))];
      const isDrawn = layer.kind === 'picture' && layer.source === 'provider';
      return isDrawn ? brief.requirements.subjects.map(({ name }) => name) : [];
    });
  return { lines: linesOf(document).map(({ text }) => text), drawn };
}

/** Where a message repeats a whole line of the design. */
export function linesRepeated(message: string, { lines }: Contents): Span[] {
  const said = [{ text: message, layers: [] }];
  return lines.filter((line) => line.includes(' ')).flatMap((line) => passagesSaying(line, said));
}

const keysOf = (text: string): string[] => wordsOf(text).map((word) => word.text.toLowerCase());
const isWord = (key: string): boolean => /[\p{L}\p{N}]/u.test(key);

function isNear(one: string, other: string): boolean {
  if (/^\d+$/.test(one)) return /^\d+$/.test(other) && one.length === other.length;
  const length = Math.max(one.length, other.length);
  return length > 3 && length < 30 && distance(one, other) <= (length > 5 ? 2 : 1);
}

/** Shows the model the design: for each word of a reply, whether the design has it, or nearly has it. */
export function hintsOf(message: string, contents: Contents): number[] {
  const written = [...new Set(contents.lines.flatMap(keysOf).filter(isWord))];
  const drawn = new Set(contents.drawn.flatMap(keysOf).filter(isWord).map(singular));
  const keys = keysOf(message).slice(0, MOST_WORDS);
  const isWritten = (key = ''): boolean => !SMALL.has(key) && written.includes(key);
  return keys.map((key, at) => {
    if (SMALL.has(key))
      return written.includes(key) && (isWritten(keys[at - 1]) || isWritten(keys[at + 1]))
        ? HINT.written
        : HINT.none;
    if (drawn.has(singular(key))) return isWritten(key) ? HINT.both : HINT.drawn;
    if (isWritten(key)) return HINT.written;
    return written.some((it) => isNear(key, it)) ? HINT.nearlyWritten : HINT.none;
  });
}
