import { LETTERING, splice } from '../english/tokens.js';
import { quotedPieces } from './quotes.js';

export interface Lettered {
  /** The message, with {@link LETTERING} in place of each piece. */
  text: string;
  lettering: string[];
}

const WRITING =
  /\b(?:say(?:s|ing)?|read(?:s|ing)?|writ\w+|words?|text|letter\w*|spell\w*|titled?|name[ds]?|called|label\w*|caption\w*|slogan|sign|logo|headline|message|engraved|inscribed)\b/i;

export const speaksOfWriting = (text: string): boolean => WRITING.test(text);

/** Lifts what is quoted out of a message, untouched, so that no other rule reads it. Other lettering is for the reader. */
export function liftLettering(message: string): Lettered {
  const source = message.replaceAll(LETTERING, ' ');
  const pieces = quotedPieces(source);
  return {
    text: splice(
      source,
      pieces.map((piece) => ({ ...piece, put: piece.content.trim() ? LETTERING : ' ' })),
    ),
    lettering: pieces.map(({ content }) => content).filter((content) => content.trim()),
  };
}

const PLACE = new RegExp(
  String.raw`${LETTERING} (?:\w+ )?(?:(?:at|on|across|along) (?:the )?(?:(top)|bottom)\b(?! of)|(above|over)\b|below\b|under(?:neath)?\b|beneath\b)`,
  'i',
);

/** Where a text says that its lettering goes: "… at the top", "… underneath". */
export function placeOfLettering(text: string): 'top' | 'bottom' | undefined {
  const match = PLACE.exec(text);
  return match ? ((match[1] ?? match[2]) ? 'top' : 'bottom') : undefined;
}
