import { pattern, type Pattern } from './match.js';

export type Meaning =
  | 'inks'
  | 'full_color'
  | 'garment'
  | 'ground'
  | 'placement'
  | 'font'
  | 'capitals'
  | 'no_capitals'
  | 'picture'
  | 'process';

const COLORS = 'COLOR AND|COLOR*';
const PLACES = 'THE? left|right|full|upper? PLACE';
const CHEST = 'left chest|pocket';
const CAPITALS = 'all? caps|capitals|uppercase';

/** How printers' terms are put together. Where several fit at one word, the longest wins. */
const GRAMMAR: Record<Meaning, string[]> = {
  inks: [
    'in|with? ONLY? THE? COUNT spot|solid|INK? HUE|INK screen? INK|PRINT? ONLY?',
    `in|with? ONLY? THE? COUNT spot|solid|INK? HUE|INK screen? INK|PRINT? ONLY? ,|:|(|in? ${COLORS} INK|PRINT? )? ONLY? > STOP`,
    `in|with? ONLY? ${COLORS} screen? INK|PRINT ONLY? > STOP`,
    `in|with? ONLY? ${COLORS} INK|PRINT > COLOR`,
    `in ${COLORS} only > STOP`,
    `in only|just ${COLORS} > STOP`,
    `THE? INK HUE? IS IS? ${COLORS} ONLY? > STOP`,
    `the INK HUE? ${COLORS} ONLY? > STOP`,
    `screen? printed|embroidered|stitched in ${COLORS} INK? ONLY? > STOP`,
  ],
  full_color: ['in? full HUE PRINT?'],
  garment: [
    'COLOR colored? > CUT* GARMENT',
    'GARMENT HUE? IS IS? COLOR > STOP',
    'GARMENT HUE COLOR > STOP',
    'the GARMENT COLOR > STOP',
    'GARMENT in black|white|gray|charcoal|navy > STOP',
    'on|for? THE? COLOR FABRIC',
  ],
  ground: ['on COLOR > STOP'],
  placement: [
    `on|for|across|to? THE? ${CHEST} PRINT|placement|size? of?`,
    `on|for|across ${PLACES} ONLY? > STOP`,
    `on|for|across? ${PLACES} of > THE? WORD? WORD? GARMENT`,
    `it|this to ${PLACES} > STOP`,
    'on|for? both? THE? front|chest and|&|+ on? THE? back PRINT? of?',
    'on both sides',
    `${PLACES} PRINT|placement|ONLY > STOP`,
    'pocket PRINT|size|sized',
    'pocket > logo|design',
  ],
  font: [
    'in|with? THE? WEIGHT* FONT serif? style? LETTERS',
    'in WEIGHT* cursive|script|calligraphy > STOP',
    'THE? font|lettering|letters|text IS* WEIGHT* FONT serif? > STOP',
  ],
  capitals: [
    'in? all caps|capitals',
    `in ${CAPITALS}`,
    'in? all? uppercase|capitals LETTERS? > STOP',
    'in? all? WEIGHT* capital|uppercase letters',
    'in? all? upper case LETTERS?',
  ],
  no_capitals: [
    'not|no|without in? all caps|capitals',
    'not|no|without in? capitals|uppercase',
    'not in caps',
    'no caps > STOP',
  ],
  picture: [
    'the? my|our|this|attached|uploaded WORD? WORD? PICTURE > STOP|GARMENT|printed|embroidered|big|small|left',
  ],
  process: [
    'for|as? THE? screen print|printing|printed',
    'for? screenprint|screenprinting|silkscreen|dtg|dtf|sublimation',
    'for embroidery',
    'vinyl > decal|decals|sticker|stickers',
    'in|with? spot|solid colors ONLY?',
  ],
};

export const RULES: { meaning: Meaning; steps: Pattern }[] = Object.entries(GRAMMAR).flatMap(
  ([meaning, sources]) => sources.map((source) => ({ meaning: meaning as Meaning, steps: pattern(source) })),
);
