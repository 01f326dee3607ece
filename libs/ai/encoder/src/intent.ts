import { z } from 'zod';
import { encode, likeliest, type Encoding } from './encoder.js';

/** The model that reads what people type. tools/training/data/reader holds what it learned from. */
export const READER = 'reader';

const intent = z.enum(['approve', 'run', 'reject', 'courtesy', 'retry', 'change', 'new_request', 'unclear']);
export type Intent = z.infer<typeof intent>;

export interface IntentReading {
  intent: Intent;
  sure: boolean;
}

const SURE = 0.8;
/** An approval and a rejection end the job, so one of more than two words needs a clearer margin. */
const SURE_OF_THE_END = 0.9;
/** A longer message says more than a decision does, whatever it begins with. */
const LONGEST_DECISION = 24;
const NEGATION = /^(?:not|never|don|dont|isn|isnt|doesn|doesnt|won|wont)$/i;
const CHANGES =
  /^(?:change|replace|swap|remove|delete|add|set|update|increase|reduce|raise|lower|make|put)$/i;
const CONDITION = /\b(?:if|unless|provided|assuming|as long as|once|until|pending|except|guess|suppose)\b/i;
/** These words say that something was heard or will do, and not that it is wanted. */
const ONLY_HEARD =
  /^(?:(?:right|correct|true|fine|its|s|oh|ah|hm+|well|so|then|i|see|got|it|noted|understood)\b\W*)+$/i;

/** What a reply wants of any pipeline. A decision that is in doubt is `unclear`, so it is never acted on. */
export async function readIntent(message: string): Promise<IntentReading> {
  return intentOf(await encode(READER, message, 1));
}

export function intentOf({ windows, words }: Encoding): IntentReading {
  if (words.length === 0) return { intent: 'unclear', sure: true };
  const chances = windows[0]?.intent;
  const [label, chance] = likeliest(chances);
  const read = { intent: intent.parse(label), sure: chance >= SURE };
  // A reply that opens with a verb of change bears that reading out.
  if (read.intent === 'change' && CHANGES.test(words[0]?.text ?? '')) read.sure = true;
  // Whoever wants a plan run accepts it, and to a print shop "run it" approves. So the model may share its chance
  // between the two. That is an approval, unless running is twice as likely.
  const { approve = 0, run = 0 } = chances ?? {};
  const consent = approve + run;
  if (!read.sure && consent >= SURE)
    Object.assign(read, { intent: run > 2 * approve ? 'run' : 'approve', sure: true });
  if (read.intent === 'change' || read.intent === 'new_request' || read.intent === 'unclear') return read;

  const asksForMore = words.some((word) => (word.tags.clause?.O ?? 0) < 0.3);
  const isWhole = words.length <= LONGEST_DECISION && !asksForMore;
  // An approval cannot be taken back, so one with a negation in it is asked about.
  const consents = read.intent === 'approve' || read.intent === 'run';
  const said = words.map(({ text }) => text).join(' ');
  const isHedged = consents && (words.some(({ text }) => NEGATION.test(text)) || ONLY_HEARD.test(said));
  const ends = consents || read.intent === 'reject';
  const isClear =
    !ends ||
    ((consents ? consent : chance) >= (words.length > 2 ? SURE_OF_THE_END : SURE) && !CONDITION.test(said));
  // "Done?" asks, and decides nothing.
  const isAsking = read.intent === 'approve' && words.at(-1)?.text === '?';
  return read.sure && isWhole && isClear && !isHedged && !isAsking
    ? read
    : { intent: 'unclear', sure: false };
}
