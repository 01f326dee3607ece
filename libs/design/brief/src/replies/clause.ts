import type { Catalog, Subject } from '#design/contracts';
import { tokenize } from '../language/tokens.js';
import { readLettered } from '../request/read-request.js';
import type { Reading } from '../request/reading.js';
import type { Draft } from './draft.js';

/** One clause of an edit, with the design that it is applied to. */
export interface Clause {
  text: string;
  /** The pieces of lettering that stood in this clause. */
  lettering: string[];
  /** What "no, blue" corrects: the focus of the edit before. */
  corrects: string | undefined;
  draft: Draft;
  catalog: Catalog;
}

export const TEXT =
  /\b(?:text|words?|wording|lettering|letters|slogan|caption|title|tagline|writing|font|quote)\b/i;
export const BACKGROUND = /\b(?:background|backdrop|bg)\b/i;
/** Ways to name the design itself, or one of its qualities. */
export const WHOLE =
  /^(?:it|this|that|them|everything|(?:the |this )?(?:whole )?(?:design|picture|image|thing|style|product|colou?rs?|palette|colou?r scheme|size|shape|mood|format|ratio|aspect ratio|subject|animal))?$/i;

export const read = (text: string, { catalog }: Clause): Reading =>
  readLettered({ text, lettering: [] }, catalog);

/** Reads words as things in the picture, so that a hat is not taken for the product. */
export function readThings(text: string, clause: Clause): Reading {
  const reading = read(`a photo of ${text}`, clause);
  return {
    ...reading,
    requirements: { ...reading.requirements, style: read(text, clause).requirements.style },
  };
}

export function colorsIn(text: string, { catalog }: Clause): string[] {
  return tokenize(text, catalog).flatMap(({ term }) => (term?.kind === 'color' ? [term.id] : []));
}

/** The first of the design's subjects that a text refers to. */
export function subjectIn(text: string, { draft, catalog }: Clause): Subject | undefined {
  const tokens = tokenize(text.slice(0, 200), catalog);
  for (const [at, { word }] of tokens.entries()) {
    const before = tokens[at - 1]?.term;
    const found = draft.find({
      name: word.replace(/'s$/, ''),
      color: before?.kind === 'color' ? before.id : null,
    });
    if (found) return found;
  }
  return undefined;
}

/** Keeps a wish that fits no field as wording for the prompt. */
export function passOn(wish: string, { draft }: Clause): true {
  draft.notes.push(wish.replace(/^(?:make|have|let) (?:it |this )?/i, ''));
  draft.passesOn = true;
  return true;
}
