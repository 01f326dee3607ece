import type { AskableField } from '#design/contracts';
import type { Cue } from './reading.js';

const CUES: [Cue, RegExp][] = [
  [
    'production',
    /\b(?:print[- ]ready|production[- ](?:ready|quality)|[48] ?k|billboard|high[- ]res(?:olution)?|hi[- ]res|300 ?dpi|large[- ]format)\b/i,
  ],
  [
    'character_fix',
    /\b(?:(?:fix|correct|adjust|change|same|consistent|specific|exact)\b[\w' ]{0,16} (?:face|pose|expression|hands)|facial expression|(?:dynamic|action|heroic) pose)\b/i,
  ],
  [
    'group_scene',
    /\b(?:(?:group|crowd|team|family) (?:of|scene|photo|portrait)|(?:multiple|several) (?:characters|people|elements))\b/i,
  ],
];

const IMPLIED: [AskableField, RegExp][] = [
  ['dimensions', /\b(?:custom|special|specific|particular) (?:size|shape|dimensions|ratio|format)\b/i],
  [
    'character',
    /\b(?:our|my|the company|the team) (?:\w{1,20} )?(?:mascot|character)\b|\bone of your characters\b/i,
  ],
  [
    'reference_image',
    /\b(?:(?:my|our|this|attached|uploaded) (?:photo|photograph|picture|pic|image|selfie|logo)|reference (?:image|photo|picture))\b/i,
  ],
  [
    'text_content',
    /\b(?:with|and|add|plus|include|including) (?:an? |some |my |our |the |her |his )?(?:\w{1,20} )?(?:slogan|text|caption|tagline|quote|lettering|name|motto|headline|title|words)\b|\b(?:that says|saying)[ .:]{0,4}(?:something\b|$)/i,
  ],
];

const matching = <T>(table: [T, RegExp][], text: string): T[] =>
  table.filter(([, pattern]) => pattern.test(text)).map(([key]) => key);

export const cuesIn = (text: string): Cue[] => matching(CUES, text);
export const impliedIn = (text: string): AskableField[] =>
  matching(IMPLIED, text.replace(/\b(?:no|any) (?:text|words)\b/gi, '-'));
