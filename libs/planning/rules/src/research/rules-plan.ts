import { shortened } from '../text.js';
import { changeIn } from './edits.js';
import { depth, depthOf, SOURCES, type Depth, type Exchange, type ResearchPlan } from './plan.js';
import { statedIn, subjectOf } from './stated.js';
import { opening, sentencesOf, termsOf, wordSet } from './words.js';

export interface ResearchRequest {
  goal: string;
  /** From the request's options. An answer overrides it. */
  depth: Depth | null;
  transcript: Exchange[];
  edits: string[];
}

const DEFAULTS = {
  scope: 'a broad overview',
  timeframe: 'the last three years',
  depth: 'moderate',
  deliverable: 'a report with citations',
} as const;
const MAX_STRANDS = 4;
const ASKING = wordSet(
  'compare contrast analyse analyze evaluate assess examine investigate describe identify summarise summarize',
);
const POINTS_BACK = /\b(?:it|its|they|their|them|these|those|each|both)\b/i;
const NO_PREFERENCE =
  /^\W*(?:skip|no preference|(?:i )?don'?t (?:know|care|mind)|not sure|you (?:choose|decide))\W*$/i;

/** A whole plan from the goal and the answers alone. Whatever neither says is a default, and is stated as one. */
export function planByRules({ goal, transcript, edits, ...request }: ResearchRequest): ResearchPlan {
  const answers = transcript.filter(({ answer }) => !NO_PREFERENCE.test(answer));
  const answerTo = (field: string): string | undefined => answers.find((it) => it.field === field)?.answer;
  const assumptions: string[] = [];
  const settle = (field: keyof typeof DEFAULTS, given: string | null | undefined): string => {
    const edited =
      field === 'depth' ? undefined : edits.map((edit) => statedIn(edit)[field]).findLast(Boolean);
    const value = edited ?? given ?? statedIn(goal)[field];
    if (value === undefined)
      assumptions.push(`No ${field} was given, so it is taken to be ${DEFAULTS[field]}.`);
    return value ?? DEFAULTS[field];
  };
  const scope = settle('scope', answerTo('scope'));
  const timeframe = settle('timeframe', answerTo('timeframe'));
  const first = depthIn(answerTo('depth') ?? '') ?? request.depth ?? depthOf(goal);
  const level = depth.parse(settle('depth', edits.reduce(depthAfter, first)));
  const deliverable = settle('deliverable', answerTo('deliverable'));
  const notes = [
    ...answers
      .filter(({ field }) => !Object.hasOwn(DEFAULTS, field))
      .map((it) => `${it.question} ${it.answer}`),
    ...edits,
  ];
  const constraints = { scope, timeframe, depth: level, sources: SOURCES[level], notes };
  const dag = stepsFor([goal, ...edits], constraints, deliverable);
  return { goal, deliverable, constraints, assumptions, transcript, dag, planned_by: 'rules' };
}

/** In an answer about depth, the bare word is enough. */
function depthIn(answer: string): Depth | undefined {
  if (/\b(?:surface|quick|shallow|light|brief|not (?:too |very )?deep)\b/i.test(answer)) return 'surface';
  if (/\b(?:moderate|medium|normal|standard)\b/i.test(answer)) return 'moderate';
  return /\b(?:deep|thorough|in[ -]depth)/i.test(answer) ? 'deep' : depthOf(answer);
}

/** An edit names a depth, or moves it by a level, as "make it shorter" does. */
function depthAfter(before: Depth | undefined, edit: string): Depth | undefined {
  const { deeper } = changeIn(edit);
  const moved = depth.options[depth.options.indexOf(before ?? DEFAULTS.depth) + deeper];
  return depthOf(edit) ?? (deeper === 0 ? before : (moved ?? before));
}

const searchTermsOf = (text: string): string[] => termsOf(opening(text)).filter((term) => !ASKING.has(term));

/** A sentence that does little but set the scope, the period, the depth or the format is a constraint. */
function isStrand(sentence: string): boolean {
  const rest = subjectOf(sentence.replace(statedIn(sentence).scope ?? '', ''));
  return searchTermsOf(rest).length >= (POINTS_BACK.test(sentence) && sentence.endsWith('?') ? 1 : 3);
}

/** Each sentence that has something to search for is a strand of its own. The strands meet at the verifying step. */
function stepsFor(
  [goal = '', ...edits]: string[],
  { scope, timeframe, sources }: ResearchPlan['constraints'],
  deliverable: string,
): ResearchPlan['dag'] {
  const asked = sentencesOf(opening(goal)).filter(isStrand);
  const own = asked.length > 0 ? asked.slice(0, MAX_STRANDS) : [goal];
  const added = edits.flatMap((edit) => changeIn(edit).searches).slice(-MAX_STRANDS);
  const strands = [
    ...own.map((sentence) => ({
      sentence,
      terms: searchTermsOf(sentence.replace(statedIn(sentence).deliverable ?? '', '')),
    })),
    ...added,
  ];
  const step = (
    id: string,
    type: ResearchPlan['dag'][number]['type'],
    description: string,
    ...needs: string[]
  ): ResearchPlan['dag'][number] => ({ id, type, description, depends_on: needs });
  return [
    ...strands.flatMap(({ sentence: strand, terms: named }, index) => {
      const n = index + 1;
      // "What do they cost?" and "Add Japan" need the topic that they lean on.
      const leans = index >= own.length || (index > 0 && POINTS_BACK.test(strand));
      const topic = leans ? (strands[0]?.terms.slice(0, 4) ?? []) : [];
      const terms =
        [...new Set([...topic, ...named.filter((term) => !ASKING.has(term))])].slice(0, 10).join(' ') ||
        strand;
      return [
        step(
          `query_${n}`,
          'query',
          `Write queries for: ${shortened(strand, 300)} (scope: ${shortened(scope, 200)})`,
        ),
        step(
          `search_${n}`,
          'search',
          `Search for "${shortened(terms, 200)}" (period: ${shortened(timeframe, 200)})`,
          `query_${n}`,
        ),
        step(
          `harvest_${n}`,
          'harvest',
          'Read the best results, and note each claim with its source',
          `search_${n}`,
        ),
      ];
    }),
    step(
      'verify',
      'verify',
      `Check the claims against each other, across ${sources.min}–${sources.max} sources`,
      ...strands.map((_, index) => `harvest_${index + 1}`),
    ),
    step(
      'synthesize',
      'synthesize',
      'Draw conclusions, and name what the sources leave open or dispute',
      'verify',
    ),
    step('write', 'write', `Write the deliverable: ${shortened(deliverable, 300)}`, 'synthesize'),
  ];
}
