import { CLARITY_WEIGHTS } from './clarity-weights.js';
import { opening, PERIOD, sentencesOf, termsOf, wordsOf } from './words.js';

const count = (text: string, pattern: RegExp): number => text.match(new RegExp(pattern, 'gi'))?.length ?? 0;
const oneOf = (list: string): RegExp => new RegExp(`\\b(?:${list.trim().split(/,\s+/).join('|')})\\b`);

/** The answer lies in the world, and is the same for whoever asks. */
const ASKS_FOR_FACTS = oneOf(`
  explain, describe, define, list, identify, compare, contrast, analy[sz]e, evaluate, assess, examine, investigate,
  summari[sz]e, outline, calculate, retrieve, look up, find out, educate, who, why, when (?:did|was), where (?:is|was),
  what (?:is|was|were|caused?), what's, how (?:many|much|does|did|has|have|is|are), differences?, [ae]ffects?, impacts?`);
/** Something is to be made or chosen, which takes the asker's preferences. */
const ASKS_FOR_A_CHOICE = oneOf(`
  create, write, design, build, develop, generate, make, plan, organi[sz]e, set up, suggest, recommend, help, fix,
  debug, automate, convert, predict, buy, choose, ideas?, tips, schedule, routine, resources, tutorials?, courses?,
  script, online, find (?:me )?an?`);
/** "I want to know" only opens a question. */
const OWN_SITUATION = oneOf(`(?:i|we)(?!(?:'d| would)? (?:want|need|like) to (?:know|understand)), my, our`);
/** Points at something that only the asker can see. */
const UNSTATED = oneOf(`
  given, certain, specific, specified, some, various, nearby, near me, nearest, local, something, stuff, things,
  etc, whatever, an? (?:\\w+ ){0,2}(?:file|dataset|document|folder|directory)`);
const MATTER_OF_TASTE = oneOf(`
  best, good, better, cheap(?:est)?, affordable, fun, easy, nice, cool, interesting, suitable, healthy, new, latest,
  trends?, beginners?`);
/** Says what the answer is to hold. */
const BOUNDS = oneOf(`
  including, include, focus(?:ing)? on, in terms of, such as, particularly, specifically, with respect to, between,
  versus, vs, basics?, concepts?, process, types, common, current, symptoms, causes, history`);

/** Each is a count, capped so that no single kind of evidence can settle the matter. */
export function clarityFeatures(goal: string): Record<keyof typeof CLARITY_WEIGHTS.features, number> {
  const text = opening(goal);
  const terms = new Set(termsOf(text));
  const names = sentencesOf(text)
    .flatMap((sentence) => wordsOf(sentence).slice(1))
    .filter((word) => /\p{Lu}/u.test(word) && !/^I(?:'|$)/.test(word));
  return {
    facts: Math.min(count(text, ASKS_FOR_FACTS), 1),
    choice: Math.min(count(text, ASKS_FOR_A_CHOICE), 2),
    own: Math.min(count(text, OWN_SITUATION), 2),
    unstated: Math.min(count(text, UNSTATED), 2),
    taste: Math.min(count(text, MATTER_OF_TASTE), 2),
    bounds: Math.min(count(text, BOUNDS), 2),
    names: Math.min(names.length, 2),
    period: Math.min(count(text, PERIOD), 1),
    // Beyond what an everyday request has: long, technical words, and sheer detail.
    technical: Math.min(Math.max(0, [...terms].filter((term) => term.length >= 9).length - 2), 6),
    detail: Math.min(Math.max(0, terms.size - 14), 16),
    bare: Math.max(0, 3 - terms.size),
  };
}

const dot = (weights: number[], values: ArrayLike<number>): number =>
  weights.reduce((sum, weight, index) => sum + weight * (values[index] ?? 0), 0);

/** The log-odds at which the default `min_clarity` of 0.6 lies. The weights are fitted to divide at zero. */
const AT_THRESHOLD = Math.log(0.6 / 0.4);

/**
 * From 0 to 1: how far a goal can be worked on without asking its author anything. With the goal's sentence
 * embedding, it is the mean of two opinions that were fitted apart, so that neither hides the other's evidence.
 */
export function clarityOf(goal: string, embedding?: ArrayLike<number>): number {
  const { features, bias, meaning } = CLARITY_WEIGHTS;
  const counts = clarityFeatures(goal);
  const names = Object.keys(features) as (keyof typeof features)[];
  const byRules = names.reduce((sum, name) => sum + features[name] * counts[name], bias);
  const odds = embedding ? (byRules + meaning.bias + dot(meaning.weights, embedding)) / 2 : byRules;
  return 1 / (1 + Math.exp(-odds - AT_THRESHOLD));
}
