// The model can be sure of a change that the reply has no word for, or that reaches further than its words.
import type { TaggedWord } from '#ai/encoder';
import type { Catalog } from '#design/contracts';
import type { Clause } from '../clauses.js';
import { productNamed } from '../values.js';

const ALL_OF_IT = /^(?:colou?rs?|design|thing|print|ink|palette|scheme|theme|layout|same|whole|rest|lot)$/i;
const CLOTH =
  /^(?:fabric|cloth|material|blank|garment|base|top|tank|polo|apron|jersey|uniform|bag|one|colou?r)s?$/i;
const LINK = /^(?:should|could|can|must|will|would|needs?|to|be|is|are|in|all|a|bit|little|more)$/i;

/** In "make the eyes blue", the eyes are no part that the model knows. The colour is still not for everything. */
function isForSomethingElse({ action, targets, other }: Clause, before: string[], catalog: Catalog): boolean {
  if (!/^(?:color|cloth)$/.test(action) || targets.length > 0 || other !== undefined) return false;
  // "Make the sky blue" names no sky blue.
  if (/^make the$/i.test(before.slice(-2).join(' '))) return action === 'color';
  const at = before.findLastIndex((text) => !LINK.test(text));
  const [owner = '', thing = ''] = [before[at - 1], before[at]];
  if (!/^(?:the|its|his|her|their)$/i.test(owner)) return false;
  return action === 'color' ? !ALL_OF_IT.test(thing) : !CLOTH.test(thing) && !productNamed(thing, catalog);
}

/**
 * These are never asked for without a word of their own. The first two change much. The others have no value that
 * could bear the reading out, so the model may hear one in any story.
 */
const NAMED_BY: Partial<Record<string, RegExp>> = {
  only: /\b(?:only|just|except|but|besides|apart|other than|alone|itself|own|keep|leave|nothing|else|all I)\b/i,
  inks: /ink|col|print|thread|only|just|mono|tone|screen|\bon\b|\ball\b|\d/i,
  worn: /worn|wear|distress|vintage|grung|fade|weather|aged?\b|old|rough|textur|crack|scratch|speck|clean|crisp|solid|smooth|wash|retro|rug|rust|grit|beat/i,
  shadow: /shad|3 ?d|depth|lift|pop/i,
  outline: /outl|stroke|border|edg|around|trim|line/i,
  curve: /curv|arc|bend|bent|round|circ|straight|flat|wrap|smile|rainbow|bow|level/i,
  tilt: /tilt|slant|angle|rotat|diagon|crook|lean|level|straight|skew|slop|italic|wonky|turn/i,
  flip: /flip|mirror|revers|fac|way|around|direction|left|right|turn|look|point/i,
  spacing:
    /spac|spread|apart|tight|close|together|kern|track|gap|room|squ|cramp|crowd|wide|loose|breath|touch/i,
};

/** The words before a clause's first value, as far back as the last mark or joining word. */
function leadOf({ slots }: Clause, words: TaggedWord[]): string[] {
  const value = words.findIndex((word) => slots.get(word) === 'value');
  const before = words.slice(0, Math.max(0, value)).map(({ text }) => text);
  return before.slice(before.findLastIndex((text) => /^(?:[.,;:!?\n-]|so|but|and)$/i.test(text)) + 1);
}

export function isAtOddsWithWords(clause: Clause, words: TaggedWord[], catalog: Catalog): boolean {
  const { action, text } = clause;
  const lead = leadOf(clause, words);
  if (NAMED_BY[action]?.test(words.map((word) => word.text).join(' ')) === false) return true;
  // "Nothing too big" sets a limit, and asks for no change.
  if (/^(?:bigger|smaller)$/.test(action))
    return /\b(?:nothing|not|no|never) (?:too|any|bigger|smaller)\b/i.test(text);
  // "The shirt stays grey" and "with the book, not instead of it" say what is not to change.
  const said = words.map((word) => word.text).join(' ');
  if (/^(?:color|cloth)$/.test(action) && /^(?:stays?|remains?)$/.test(lead.at(-1) ?? '')) return true;
  if (action === 'swap' && /\bnot (?:instead|in place)\b/i.test(said)) return true;
  // A design has one product, so a hat that is added is one to draw.
  if (action === 'product') return lead.some((it) => /^add$/i.test(it));
  // What a design is printed on is no ink.
  return action === 'inks' ? lead.at(-1) === 'on' : isForSomethingElse(clause, lead, catalog);
}
