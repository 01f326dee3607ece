// What the rules make of a change to a research plan. Words become a search only where they ask for one.
import { statedIn, subjectOf, topicTermsOf } from './stated.js';
import { opening, sentencesOf, wordSet } from './words.js';

const ADDS =
  /\b(?:add|also|include|cover|as well|too\W*$|(?:what|how) about|look (?:at|into)|compare|find out|research|investigate|to know|more (?:on|about))\b|^\W*(?:and|plus|what|which|who|how|why|where)\b/i;
const TAKES_AWAY =
  /\b(?:no|not|don'?t|never|without|except|drop|remove|skip|exclude|ignore|omit|forget|leave out|less)\b/i;
const OF_ADDING = wordSet('add well too plus');

const LESS = wordSet('shorter shorten briefer quicker faster cheaper smaller simpler lighter fewer concise');
const MORE = wordSet('longer deeper thorough detailed comprehensive depth expand');
const OF_DEGREE = wordSet('much lot way far even slightly somewhat dig');

export interface Change {
  /** How many levels deeper the research is to go. */
  deeper: number;
  /** The sentences that ask for a search, each with what to search for. */
  searches: { sentence: string; terms: string[] }[];
  /** The sentences that the rules can only pass on as notes. */
  unread: string[];
}

export function changeIn(edit: string): Change {
  const change: Change = { deeper: 0, searches: [], unread: [] };
  for (const sentence of sentencesOf(opening(edit))) {
    const stated = statedIn(sentence);
    const words = topicTermsOf(subjectOf(sentence.replace(stated.scope ?? '', ''))).filter(
      (word) => !OF_ADDING.has(word) && !OF_DEGREE.has(word),
    );
    const terms = words.filter((word) => !LESS.has(word) && !MORE.has(word));
    const isPlain = !TAKES_AWAY.test(sentence);
    if (isPlain && terms.length === 0 && words.length > 0)
      change.deeper = words.some((word) => LESS.has(word)) === /\btoo \w/i.test(sentence) ? 1 : -1;
    else if (isPlain && terms.length > 0 && ADDS.test(sentence)) change.searches.push({ sentence, terms });
    else if (!Object.values(stated).some(Boolean)) change.unread.push(sentence);
  }
  return change;
}
