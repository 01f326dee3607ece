import { CLARITY_WEIGHTS } from './clarity-weights.js';
import { opening, PERIOD, sentencesOf, termsOf, wordsOf } from './words.js';

const count = (text: string, pattern: RegExp): number => text.match(new RegExp(pattern, 'gi'))?.length ?? 0;
const oneOf = (list: string): RegExp => new RegExp(`\\b(?:${list.trim().split(/,\s+/).join('|')})\\b`);
/** Only as what a sentence asks for: "a list of" and "a function to calculate" ask for neither. */
const requestTo = (list: string): RegExp =>
  new RegExp(
    `(?:^|[.?!:\\n]\\s?|\\b(?:please|(?:can|could) you|(?:want|need|like) to) )${oneOf(list).source}`,
  );

/** The answer lies in the world, and is the same for whoever asks. */
const ASKS_FOR_FACTS = requestTo(`
  explain, describe, define, list, outline, summari[sz]e, calculate, translate, retrieve, look up, find out, get, check,
  know, tell me(?! about), (?:teach|educate) me about, who, why, when, where (?:is|was), what (?:is|was|were|caused?), what's,
  what are the, how (?:many|much|far|long|old|does|did|has|have|is|are|do(?! (?:i|we|you) ))`);
/** Also about the world, but by measures that the asker may have in mind. */
const ASKS_FOR_A_STUDY = oneOf(`
  identify, compare, contrast, analy[sz]e, evaluate, assess, examine, investigate`);
/** How things bear on each other, as scholars ask it. */
const INQUIRY = oneOf(`
  differences?, [ae]ffects?, impacts?, influences?, role of, relationship between, correlat\\w+, implications, mechanisms?,
  evidence on, literature, case studies, perspectives, frameworks?, regulatory, theoretical, empirical, economic`);
/** Something that a reference work or a public record holds. */
const ON_RECORD = oneOf(`
  rate, price of, temperature, weather, population, capital, distance, time ?zone, date, score, won, winners?, invented,
  definition, meaning, formula, specifications, facts, symptoms, causes, benefits, pros and cons, history, significance,
  concepts?, principles, theory, process, rules, guidelines, command, synonyms?, plot,
  (?:high|low|larg|small|bigg|tall|long|short|old|fast|rich)est`);
/** Something is to be made or chosen, which takes the asker's preferences. */
const ASKS_FOR_A_CHOICE = oneOf(`
  create, write, design, build, develop, generate, make, plan, organi[sz]e, set up, suggest, recommend, help, fix,
  automate, predict, choose, ideas?, tips, strategies, schedule, routine, checklist, find (?:me )?an?`);
/** Cannot be picked without knowing who it is for, where, when or at what price. */
const LACKS_A_SLOT = oneOf(`
  buy, rent, deals?, prices, gifts?, flights?, hotels?, restaurants?, apartments?, trips?, travel, visit, tickets?, jobs,
  events, party, conferences?, workouts?, meals?, outfits?, playlist, courses?, classes, tutorials?, resources, sources,
  apps, tools, websites, podcasts?, online, news, articles?, papers?, reviews?, advancements?`);
/** Work on material that the request does not hold. */
const NEEDS_AN_INPUT = oneOf(`
  scrape, extract, collect, gather, convert, parse, clean, merge, solve, debug, validate, visuali[sz]e, script,
  data, datasets?, files?, csv, documents?, database, folder`);
/** "I want to know" only opens a question. */
const OWN_SITUATION = oneOf(`(?:i|we)(?!(?:'d| would)? (?:want|need|like) to (?:know|understand)), my, our`);
/** Points at something that only the asker can see. */
const UNSTATED = oneOf(`
  given, certain, specific, specified, some, various, major, nearby, near me, nearest, local, something, stuff, things,
  etc, whatever`);
const MATTER_OF_TASTE = oneOf(`
  best, good, better, cheap(?:est)?, affordable, (?<!-)free, fun, easy, nice, cool, interesting, healthy, an? new, latest,
  trend(?:s|ing)?, beginners?`);
/** Says what the answer is to hold, or how much of it. */
const BOUNDS = oneOf(`
  including, focus(?:ing)? on, in terms of, such as, particularly, specifically, with respect to, between, versus, vs,
  step.by.step, basics, common, current, (?:top|first) (?:\\d+|three|five|ten)`);
/** A language or a format says how a thing is to be done, and not what. */
const IS_A_TOOL = /^(?:I(?:'|$)|(?:Python|Java|JavaScript|SQL|HTML|CSS|CSV|JSON|PDF|Markdown|Excel|DIY)$)/;

/** Each is a count, capped so that no single kind of evidence can settle the matter. */
export function clarityFeatures(goal: string): Record<keyof typeof CLARITY_WEIGHTS.features, number> {
  const text = opening(goal).trim();
  const terms = new Set(termsOf(text));
  const upTo = (cap: number, pattern: RegExp): number => Math.min(count(text, pattern), cap);
  const names = sentencesOf(text)
    .flatMap((sentence) => wordsOf(sentence).slice(1))
    .filter((word) => /\p{Lu}/u.test(word) && !IS_A_TOOL.test(word));
  const [facts, record, inquiry] = [upTo(1, ASKS_FOR_FACTS), upTo(2, ON_RECORD), upTo(2, INQUIRY)];
  return {
    facts,
    study: upTo(1, ASKS_FOR_A_STUDY),
    inquiry,
    record,
    choice: upTo(2, ASKS_FOR_A_CHOICE),
    // In an inquiry, prices and data are the subject, and not something to buy or to hand over.
    slot: inquiry > 0 ? 0 : upTo(2, LACKS_A_SLOT),
    input: inquiry > 0 ? 0 : upTo(1, NEEDS_AN_INPUT),
    own: upTo(2, OWN_SITUATION),
    unstated: upTo(2, UNSTATED),
    taste: upTo(2, MATTER_OF_TASTE),
    bounds: upTo(2, BOUNDS),
    names: Math.min(names.length, 2),
    period: upTo(1, PERIOD),
    // Beyond what an everyday request has: long, technical words, and sheer detail.
    technical: Math.min(Math.max(0, [...terms].filter((term) => term.length >= 9).length - 2), 6),
    detail: Math.min(Math.max(0, terms.size - 14), 16),
    // Two terms can name a fact, but hardly a topic to research.
    bare: Math.max(0, (facts + record > 0 ? 2 : 3) - terms.size),
  };
}

/** A goal's words, and under "^" the one that it opens with. */
export function wordingOf(goal: string): Set<string> {
  const words = wordsOf(opening(goal).toLowerCase()).map((word) => word.replace(/^\d+$/, '#'));
  return new Set([`^${words[0] ?? ''}`, ...words]);
}

const WORD_WEIGHTS = new Map(Object.entries(CLARITY_WEIGHTS.wording.weights));

const dot = (weights: number[], values: ArrayLike<number>): number =>
  weights.reduce((sum, weight, index) => sum + weight * (values[index] ?? 0), 0);

/** The log-odds at which the default `min_clarity` of 0.6 lies. The weights are fitted to divide at zero. */
const AT_THRESHOLD = Math.log(0.6 / 0.4);

/**
 * From 0 to 1: how far a goal can be worked on without asking its author anything. It adds up opinions that
 * were fitted apart, so that none hides another's evidence. The rules count half, since they were written from
 * the tasks that they were fitted to, and the embedding half, since it mostly repeats the words.
 */
export function clarityOf(goal: string, embedding?: ArrayLike<number>): number {
  const { features, bias, wording, meaning } = CLARITY_WEIGHTS;
  const counts = clarityFeatures(goal);
  const names = Object.keys(features) as (keyof typeof features)[];
  const byRules = names.reduce((sum, name) => sum + features[name] * counts[name], bias);
  // The words were weighed in everyday requests, and say nothing of a scholar's.
  const byWords =
    counts.inquiry > 0 || counts.technical > 2
      ? 0
      : [...wordingOf(goal)].reduce((sum, word) => sum + (WORD_WEIGHTS.get(word) ?? 0), wording.bias);
  const byMeaning = embedding ? meaning.bias + dot(meaning.weights, embedding) : 0;
  return 1 / (1 + Math.exp(-(byRules / 2 + byWords + byMeaning / 2) - AT_THRESHOLD));
}
