import type { Adjustments } from '#design/contracts';

type Step = [field: keyof Adjustments, step: number];

/** Each quality, as the plain word and its comparative, with the way that more of it points. */
const QUALITIES: [plain: string, comparative: string, ...Step][] = [
  [
    'colou?rful|vibrant|vivid|saturated|saturation|colou?rs?|punchy|intense',
    'punchier|bolder colou?rs|brighter colou?rs|pop(?: more)?(?! art)|saturate',
    'saturation',
    1,
  ],
  [
    'muted|subtle|subdued|dull|faded|washed[- ]out|desaturated|pale',
    'duller|paler|softer|subtler|tone (?:it |the colou?rs )?down|desaturate|mute',
    'saturation',
    -1,
  ],
  ['bright|light|brightness', 'brighter|lighter|brighten|lighten', 'brightness', 1],
  ['dark|dim', 'darker|dimmer|darken', 'brightness', -1],
  ['big|large|huge|size', 'bigger|larger|enlarge|zoom in|scale (?:it )?up|closer', 'scale', 1],
  ['small|tiny', 'smaller|tinier|shrink|zoom out|scale (?:it )?down', 'scale', -1],
];

const RULES = QUALITIES.flatMap(([plain, comparative, field, step]): [RegExp, Step][] => {
  const quality = String.raw`(?:the )?(?:${plain})\b(?! (?:red|blue|green|yellow|orange|purple|pink|gr[ae]y|brown|teal|background)\b)`;
  return [
    [
      new RegExp(String.raw`\b(?:less|too|not (?:so|as)|reduce|decrease|lower|turn down) ${quality}`, 'i'),
      [field, -step],
    ],
    [
      new RegExp(
        String.raw`\b(?:more|increase|boost|turn up) ${quality}|\bnot ${quality} enough|\b(?:${comparative})\b`,
        'i',
      ),
      [field, step],
    ],
    [new RegExp(String.raw`^(?:make it )?(?!colou?r$|size$)${quality}$`, 'i'), [field, step]],
  ];
});

/** Takes "darker", "less colourful" and "too big" out of a clause. */
export function liftComparatives(clause: string): { rest: string; steps: Step[] } {
  const force = /\b(?:much|way|far|a lot)\b/i.test(clause) ? 2 : 1;
  const steps: Step[] = [];
  let rest = clause;
  for (const [pattern, [field, step]] of RULES) {
    if (!pattern.test(rest)) continue;
    rest = rest.replace(pattern, ' ');
    steps.push([field, step * force]);
  }
  return {
    rest: steps.length > 0 ? rest.replace(/\b(?:much|way|far|a lot|even|still|up)\b/gi, ' ').trim() : clause,
    steps,
  };
}
