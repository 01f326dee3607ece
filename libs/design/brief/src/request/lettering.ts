import type { Catalog } from '#design/contracts';
import { isA } from '../language/lexicon.js';
import { LETTERING, splice, tokenize } from '../language/tokens.js';
import { opensWithPrinting } from '../printing/lift-printing.js';
import { quotedPieces, type Piece } from './quotes.js';

export interface Lettered {
  /** The message, with {@link LETTERING} in place of each piece. */
  text: string;
  lettering: string[];
}

const TEXT = '(?:text|words?|wording|lettering|slogan|caption|title|tagline|phrase|quote|message|name)';
const CUE = new RegExp(
  String.raw`\b(?:(?:that|which|it|text|sign) (?:says?|reads?)|says|(?<!\b(?:a|the|without) )saying` +
    String.raw`|(?:should|must|to) (?:say|read(?= [A-Z]))|(?<=sign |banner |label |text )reading|captioned|^say` +
    String.raw`|(?:with|add) the ${TEXT}(?! (?:in|on|at|of|to|above|below|under|\w+er)\b)|${TEXT}(?= ?:)` +
    String.raw`|(?:change|set|update|switch|replace|swap) (?:the )?${TEXT} (?:to(?: say| read)?|with|for)` +
    String.raw`|${TEXT} should (?:be|read))(?: ?: ?|,? )\s{0,4}`,
  'gi',
);
const SAYS_NOTHING =
  /^(?:nothing|something|anything|a (?:\w+ )?(?:font|slogan))\b|^(?:\w+ ){0,2}(?:font|caps|(?:upper|lower) ?case|bigger|smaller|larger)$/i;

/** Lifts the lettering out of a message, untouched, so that no other rule reads it. */
export function liftLettering(message: string, catalog: Catalog): Lettered {
  const source = message.replaceAll(LETTERING, ' ');
  const quoted = quotedPieces(source);
  const pieces = quoted.length > 0 ? quoted : cuedPieces(source, catalog);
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

/** Lettering without quotes runs from its cue to the sentence's end, or to where the design is described again. */
function cuedPieces(text: string, catalog: Catalog): Piece[] {
  CUE.lastIndex = 0;
  const cue = CUE.exec(text);
  if (!cue) return [];
  const start = cue.index + cue[0].length;
  const rest = text.slice(start);
  const sentence = rest
    .slice(0, /(?<!\b(?:Mr|Mrs|Ms|Dr|St|Est|No|[A-Z])|\.)\.(?:\s|$)/.exec(rest)?.index)
    .trimEnd();

  const resumes = Array.from(sentence.matchAll(/,? (?:in|on|with|for|as|and|but) |, | (?=please$|instead$)/g))
    .slice(0, 20)
    .find((match) => {
      const after = sentence.slice(match.index + match[0].length).slice(0, 60);
      // "ACME and a rocket": the capitals end where the lettering does.
      const leavesCapitals =
        /^an? [a-z]/.test(after) &&
        match.index > 1 &&
        !/(?:^|\s)\p{Ll}/u.test(sentence.slice(0, match.index));
      return (
        leavesCapitals || addsPicture(match[0], after, catalog) || describesDesign(match[0], after, catalog)
      );
    });
  const content = sentence.slice(0, resumes?.index).replace(/^["“]/, '');
  const tokens = tokenize(content.slice(0, 60), catalog);
  const isColor =
    /to|be|with|for/i.test(cue[0]) &&
    !/say|read/i.test(cue[0]) &&
    tokens.every(({ term }) => term?.kind === 'color');
  if (!content || (isColor && tokens.length > 0) || SAYS_NOTHING.test(content)) return [];
  return [{ start, end: start + (resumes?.index ?? sentence.length), content }];
}

/** "Says hello with a waving bear". */
function addsPicture(link: string, after: string, catalog: Catalog): boolean {
  if (!link.endsWith('with ') || !/^an? [a-z]/.test(after)) return false;
  const words = tokenize(after, catalog).slice(1, 4);
  return !words.some(({ word }) => word === 'of') && words.some(({ word }) => isA('pictured', word));
}

function describesDesign(link: string, text: string, catalog: Catalog): boolean {
  // Capitals keep a phrase in the lettering: Pretty in Pink.
  if (!/^[a-z#\d]/.test(text)) return false;
  if (/^(?:please$|instead$|(?:make|add|remove|change|use|put) (?:it|the|a)\b|\d+[x:]\d|it$)/.test(text))
    return true;
  const words = tokenize(text, catalog).filter(({ word }) => !/^(?:an?|the|big|large|small)$/.test(word));
  const kind = words[0]?.term?.kind;
  return (
    (kind !== undefined && kind !== 'name' && kind !== 'mood') ||
    /^(?:\w+ ){1,3}(?:letters|lettering|font|background|style)\b/.test(text) ||
    opensWithPrinting(link + text, catalog)
  );
}
