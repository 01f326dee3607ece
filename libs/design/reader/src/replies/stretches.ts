// Corrects where the model lets a clause begin and end.
import { likeliest, meanChances, spansOf, type TaggedSpan, type TaggedWord } from '#ai/encoder';

/** Which of these is meant follows from what the design has, so the model need not tell them apart. */
const REPLACING = ['respell', 'retype', 'swap'];

export function stretchesOf(spans: TaggedSpan[], words: TaggedWord[]): TaggedSpan[] {
  const split = spans
    .map((span) => withoutPurpose(span, words))
    .flatMap((span) => splitByAction(span, words));
  return pairedOff(split, words);
}

/** In "make the ball smaller so the words stand out", nothing is asked of the words. */
function withoutPurpose(span: TaggedSpan, words: TaggedWord[]): TaggedSpan {
  const own = words.slice(span.from, span.to);
  const at = own.findIndex(
    ({ text }, at) => at > 2 && /^so (?:the|it|they|that)$/i.test(`${text} ${own[at + 1]?.text ?? ''}`),
  );
  const tail = own.slice(at);
  const asksMore = tail.some(
    ({ text, tags }) =>
      /^(?:should|needs?|must|has)$/i.test(text) || likeliest(tags.slot)[0].endsWith('value'),
  );
  return at < 0 || asksMore ? span : { ...span, to: span.from + at };
}

const SURE_OF_A_WORD = 0.95;

/** Where two words are surely for one action and two later ones for another, there are two clauses. */
function splitByAction(span: TaggedSpan, words: TaggedWord[]): TaggedSpan[] {
  const sure = words.map(({ tags }) => {
    const [action, chance] = likeliest(tags.action);
    return chance < SURE_OF_A_WORD || action === 'O'
      ? undefined
      : REPLACING.includes(action)
        ? 'swap'
        : action;
  });
  let action: string | undefined;
  for (let at = span.from; at < span.to - 1; at++) {
    if (sure[at] === undefined || sure[at] !== sure[at + 1]) continue;
    if ((action ??= sure[at]) !== sure[at])
      return [{ ...span, to: at }, ...splitByAction({ ...span, from: at }, words)];
  }
  return [span];
}

/** "Tree green letters black" has no mark between its clauses. Where targets and colours take turns, each pair is one. */
function pairedOff(spans: TaggedSpan[], words: TaggedWord[]): TaggedSpan[] {
  const [from, to] = [spans[0]?.from ?? 0, spans.at(-1)?.to ?? 0];
  const own = words.slice(from, to);
  const slots = spansOf(own, 'slot').spans;
  const isPaired =
    /^(?:tv){2,}$/.test(slots.map(({ label }) => label[0]).join('')) &&
    spans.every((it) => likeliest(meanChances(words.slice(it.from, it.to), 'action'))[0] === 'color');
  const ends = slots.filter(({ label }) => label === 'value').map((it) => from + it.to);
  const isCutAlready =
    spans.length === ends.length && spans.every((it, at) => it.to <= from + (slots[2 * at + 2]?.from ?? to));
  if (!isPaired || isCutAlready) return spans;
  return ends.map((end, at) => ({
    label: 'clause',
    from: ends[at - 1] ?? from,
    to: at === ends.length - 1 ? to : end,
  }));
}
