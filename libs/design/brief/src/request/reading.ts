import type { AskableField, Brief, Requirements } from '#design/contracts';
import type { Warning } from '#engine/contracts';
import type { Span } from '../english/tokens.js';
import type { Mention } from './subjects.js';

export type Cue = NonNullable<Brief['cues']>[number];

/** A stretch of the text, by what it stated. */
export interface Mark extends Span {
  kind:
    | 'product'
    | 'exclusion'
    | 'style'
    | 'palette'
    | 'background'
    | 'mood'
    | 'character'
    | 'subject_color'
    | 'text_color'
    | 'filler';
}

/** What one message says, before it is joined with anything said earlier. */
export interface Reading {
  /** The message without its lettering, its size and its printing terms. Spans point into this. */
  text: string;
  /** The words that describe the picture, when they are known apart from the rest of `text`. */
  wording?: string;
  requirements: Requirements;
  mentions: Mention[];
  marks: Mark[];
  cues: Cue[];
  implied: AskableField[];
  warnings: Warning[];
}

/** How much of each list a design keeps. The wording beyond them still reaches the prompt. */
export const LIMITS = { subjects: 12, exclusions: 20, colors: 12, lettering: 12 } as const;

/** The exclusion that asks for lettering alone. */
export const PICTURES = 'pictures';

export function emptyRequirements(): Requirements {
  return {
    subjects: [],
    exclusions: [],
    text_content: [],
    text_color: null,
    product_type: null,
    style: null,
    character: null,
    colors: [],
    background: null,
    mood: null,
    dimensions: null,
    reference_image: null,
    picture: null,
    layout: null,
    font: null,
    inks: null,
    garment_color: null,
    placement: null,
    complexity: null,
    adjustments: { saturation: 0, brightness: 0, scale: 0 },
  };
}

export const unique = <T>(items: T[]): T[] => [...new Set(items)];
