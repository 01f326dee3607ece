// A reply may name a change without asking for it. English marks that with a small, closed set of words, so these
// are looked for in the whole reply, whatever the model made of it.
import type { TaggedWord } from '#ai/encoder';
import { WRITES, type Clause } from '../clauses.js';
import { isInDesign } from '../hints.js';

/** "If you can" and "I wonder if" are manners, and "what if" makes a suggestion. */
const POLITE_IF =
  /\b(?:wonder\w*|see|what|nice|great|good|better|cute|cool|lovely|love it|like it|prefer it|appreciate it|ok|okay|mind|sorry|ask\w*) if\b|\bif (?:at all |it ' ?s |its |it is |that ' s |thats |that is |that )?(?:poss\w*|ok\w*|alright|doable|makes sense|not too|no trouble|works)|\bif (?:you|u|we) (?:can|could|would|don ' t mind|dont mind|please|get a)\b/g;
const CONDITION =
  /\b(?:if|unless|in case|provided|providing|as long as|depending|depends|assuming|suppose|whether)\b/;
/** One design cannot be two things. */
const SHARES =
  /\bhalf\b(?! (?:the |its |that |this )?(?:size|height|width|as|an? inch))|\b(some|one|\d+) (?:of (?:them|the \w+) )?(?:in|with|on)\b.*\b(?:\1|others?|another|rest|\d+) (?:in|with|without|on)\b|\b(?:either|alternat(?:e|ing)|two versions|both versions)\b|\b(?:also (?:need|want) one|another one|a second one) (?:that|saying|for|with)\b/;
const EXCEPTION =
  /\b(?:any\w*|any colou?r|every\w*|all(?: \w+){1,3}) (?:but|except|other than|besides|apart from)\b/;
/** These ask for a fact. "How about", "why not" and "is it possible" ask for a change. */
const ASKS_A_FACT =
  /(?:^|[.!?] )(?:(?:why|who|which|how)\b(?! (?:about|bout|not|don|dont|you|u))[^.!?,]*(?:\?|$)|(?:when|where|does|did|was|were|has|should|do i|is(?! it (?:possible|ok|too)| there)|are(?! you| we able))\b[^.!?,]*\?)/;
const OBJECTS = /^(?:but|although|however|tho|though)$/i;
const NEGATES = /^(?:not|no|never|t|dont|doesnt|isnt|wont|cant|disagree|ignore)$/i;

const ASKS =
  /\b(?:can|could|would|will|should\w*|please|pl[sz]|make|change|put|add|use|try|do|go|let|want\w*|needs?|like|prefer|instead|rather|remove|drop|lose|take|swap|switch|actually|sorry|oops|now|too|wrong)\b/i;
const SURE_WITHOUT_ASKING = 0.98;

/** A remark can look like a terse request, so with no word of asking the model must be all but certain. */
export const isRequest = (message: string, chance: number): boolean =>
  ASKS.test(message) ||
  (chance >= SURE_WITHOUT_ASKING && !ASKS_A_FACT.test(message.toLowerCase().replaceAll(',', '.')));

/** The reply's own words in lower case, without those that are to be printed or that the design has. */
function frameOf(words: TaggedWord[], clauses: Clause[]): string {
  const isLettering = (word: TaggedWord): boolean =>
    word.shape[1] === 1 ||
    clauses.some(({ action, slots }) => slots.has(word) && (WRITES.test(action) || isInDesign(word)));
  return words.map((word) => (isLettering(word) ? '_' : word.text.toLowerCase())).join(' ');
}

/** In "Sam wants it red but I don't", the request is followed by an objection that no clause took. */
function isObjectedTo(words: TaggedWord[], clauses: Clause[]): boolean {
  const isRead = (word: TaggedWord): boolean =>
    clauses.some(({ slots, loose }) => slots.has(word) || loose.includes(word));
  const rest = words.slice(words.findLastIndex((word) => isRead(word) && !OBJECTS.test(word.text)) + 1);
  const at = rest.findIndex(({ text }) => OBJECTS.test(text));
  const objection = at < 0 ? [] : rest.slice(at + 1).map(({ text }) => text);
  return (
    objection.some((it) => NEGATES.test(it)) && !/\b(?:too|rush|hurry|other)\b/i.test(objection.join(' '))
  );
}

/** A question, if the reply does not plainly ask for what its clauses name. */
export function reservation(words: TaggedWord[], clauses: Clause[]): string | undefined {
  // An image model is given the person's own words, with all their reservations.
  const asked = clauses.filter(({ action }) => !/^(?:keep|vague|other|wish)$/.test(action));
  if (asked.length === 0) return undefined;
  const frame = frameOf(words, clauses);
  if (SHARES.test(frame))
    return 'I can make one version at a time, and have changed nothing yet. What should this one be like?';
  const isExcepting = EXCEPTION.test(frame) && !clauses.some(({ action }) => /^(?:only|keep)$/.test(action));
  const isPraise = /\b(?:good|great|fine|perfect|love|like)\b.{0,24}\b(?:but|except)\b/.test(frame);
  if (isExcepting && !isPraise) return 'Which parts should change, and to what?';
  const isOnlyAsking = ASKS_A_FACT.exec(frame)?.[0].length === frame.length;
  return CONDITION.test(frame.replace(POLITE_IF, '')) || isOnlyAsking || isObjectedTo(words, clauses)
    ? 'I am not sure that you want a change now, so I have made none. What should I change?'
    : undefined;
}
