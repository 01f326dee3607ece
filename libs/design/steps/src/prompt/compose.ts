import type { Brief, Catalog, Design, Finding, GenerationRules, PromptPlan } from '#design/contracts';
import { askedParts, isAllowed, negativePrompt, sentence, subjectPart, type Parts } from './parts.js';

const ORDER = [
  'subject',
  'aesthetic',
  'color',
  'composition',
  'background',
  'lighting',
  'texture',
  'detail',
  'mood',
  'expression',
  'pose',
  'art_movement',
  'reference_style',
  'technical',
];

/** How to tell that the person's own wording has already dealt with a part. */
const SPOKEN_FOR = new Map([
  [
    'composition',
    /\b(?:close-?up|view|angle|portrait|composition|symmetr\w+|left|right|above|below|top-down|shot)\b/i,
  ],
  ['background', /\b(?:background|backdrop|sky|(?:in|on|at|under) (?:an?|the) )/i],
  [
    'lighting',
    /\b(?:light\w*|lit|night|midnight|sunset|sunrise|dusk|dawn|dark|glow\w*|shadows?|storm\w*|fog\w*|rain\w*)\b/i,
  ],
  [
    'expression',
    /\b(?:sleep\w*|asleep|smil\w+|angry|sad|happy|grumpy|laugh\w+|cry\w+|scared|tired|expression)\b/i,
  ],
  ['pose', /\b\w{3,20}ing\b/i],
]);

/** After a `too_long` finding, how much of the person's wording is kept. */
const SHORTENED_LENGTH = 2000;

export interface Composition {
  brief: Brief;
  design: Design;
  suggestions: Parts[];
  /** What the prompt gate found wrong with the last round. */
  findings: Finding[];
  /** Only what was asked for: no context, and no stock phrases. */
  plain: boolean;
  /** A language model's description, without lettering, in place of the person's wording. */
  rewritten?: string;
  catalog: Catalog;
  rules: GenerationRules['prompt'];
}

export function composePrompt({
  brief,
  design,
  suggestions,
  findings,
  plain,
  rewritten,
  catalog,
  rules,
}: Composition): PromptPlan {
  if (brief.wish !== undefined) {
    const { wish: prompt } = brief;
    return {
      prompt,
      prompt_without_lettering: prompt,
      negative_prompt: '',
      dimensions: { subject: prompt },
      quality_score: 1,
      warnings: [],
    };
  }
  const found = (...codes: string[]) => findings.some(({ code }) => codes.includes(code));
  const wording = found('too_long', 'repetitive', 'exclusion_contradicted')
    ? { ...brief, description: pruned(brief, design) }
    : brief;
  const spellAll = findings.some(({ dimension }) => dimension === 'coverage');
  const described = rewritten === undefined ? wording : { ...wording, description: [rewritten] };
  // A rewrite is taken as it stands, so that the gate sees what it left out.
  const shown = rewritten === undefined ? design : { ...design, subjects: [] };
  const subject = subjectPart(described, shown, design.text_content, spellAll);
  const unlettered = subjectPart(described, shown, [], spellAll);

  const parts = askedParts(design, catalog);
  const needs = rules.needs[design.complexity];
  const isSpokenFor = (name: string) => SPOKEN_FOR.get(name)?.test(unlettered) ?? false;
  const fallbacks = Object.fromEntries(
    Object.entries(rules.fallbacks).filter(([name]) => needs.includes(name)),
  );
  // Context is the first thing to go when the gate found the prompt unclear.
  const offers = findings.some(({ dimension }) => dimension === 'clarity')
    ? [fallbacks]
    : [...suggestions, fallbacks];
  for (const [name, text] of plain ? [] : offers.flatMap((offer) => Object.entries(offer)))
    if (!isSpokenFor(name) && isAllowed(text, design)) parts[name] ??= text;

  const rank = (name: string) => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);
  const rest = Object.entries(parts)
    .filter(([name]) => name !== 'subject')
    .sort(([a], [b]) => rank(a) - rank(b));
  const after = (opening: string) =>
    [opening, sentence(rest.map(([, text]) => text))].filter(Boolean).join('; ');
  const covered = needs.filter((name) =>
    name === 'subject' ? subject !== '' : name in parts || isSpokenFor(name),
  );
  return {
    prompt: after(subject || 'the reference picture'),
    prompt_without_lettering: after(
      unlettered ||
        (design.reference_image ? 'the reference picture' : 'a decorative frame with an empty center'),
    ),
    negative_prompt: negativePrompt(design, unlettered, rules.avoid, catalog),
    dimensions: { subject, ...Object.fromEntries(rest) },
    quality_score: needs.length === 0 ? 1 : Math.round((covered.length / needs.length) * 100) / 100,
    warnings: found('too_long')
      ? [
          {
            code: 'request_shortened',
            detail: `The request was too long for a prompt, so about its first ${SHORTENED_LENGTH} characters were used.`,
          },
        ]
      : [],
  };
}

/** The wording without repeats, without clauses that name something excluded, and cut to length. */
function pruned({ description = [] }: Brief, design: Design): string[] {
  const clauses = description
    .flatMap((text) => text.split(/[,.;] /))
    .map((clause) => clause.replace(/\b(\S{1,40})(?: \1\b)+/gi, '$1'));
  const text = [...new Set(clauses)].filter((clause) => isAllowed(clause, design)).join(', ');
  return [
    text.length > SHORTENED_LENGTH
      ? text
          .slice(0, SHORTENED_LENGTH)
          .replace(/ \S{0,40}$/, '')
          .toWellFormed()
      : text,
  ];
}
