import {
  keepingCompounds,
  likeliest,
  meanChances,
  spansOf,
  type TaggedSpan,
  type TaggedWord,
} from '#ai/encoder';
import { quotedPieces } from '#design/brief';

/** One thing that a reply asks for. tools/training/data/reader/README.md lists the actions and their ways. */
export interface Clause {
  action: string;
  /** Such as `above` or `off`. */
  way: string | undefined;
  /** In the person's own words. */
  text: string;
  /** What is to change. */
  targets: string[];
  /** What it is to become. */
  values: string[];
  /** The old value, or what the target is placed by. */
  other: string | undefined;
  /** The probability of the least certain of these. */
  chance: number;
}

/** These have no value, or one that is looked up in a list, so it matters little where exactly it ends. */
const NEEDS_NO_EXACT_SLOTS = /^(?:wish|keep|vague|other|font|inks|cloth|placement|product|background)$/;

export function clausesOf(message: string, words: TaggedWord[]): Clause[] {
  const textOf = (own: TaggedWord[]): string => message.slice(own[0]?.start, own.at(-1)?.end);
  const quotes = quotedPieces(message);
  const quoteOf = words.map(({ start }) => quotes.find((it) => it.start <= start && start < it.end));
  // Neither a clause nor a slot begins or ends inside quotation marks.
  const spansIn = (from: number, to: number, head: string): { spans: TaggedSpan[]; chance: number } => {
    const own = words.slice(from, to);
    const keepsCompounds = keepingCompounds(own);
    return spansOf(own, head, (at, tag, before) => {
      if (!quoteOf[from + at] || quoteOf[from + at] !== quoteOf[from + at - 1])
        return keepsCompounds(at, tag, before);
      return before === 'O' ? tag === 'O' : tag.startsWith('I-');
    });
  };

  const clauses = spansIn(0, words.length, 'clause').spans.flatMap(({ from, to }): Clause | [] => {
    const own = words.slice(from, to);
    if (!/[\p{L}\p{N}]/u.test(textOf(own))) return [];
    const slots = spansIn(from, to, 'slot');
    const slot = (name: string): string[] =>
      slots.spans
        .filter(({ label }) => label === name)
        .map((it) => unquoted(textOf(own.slice(it.from, it.to))));
    const [way, wayChance] = likeliest(meanChances(own, 'way'));
    const { O: outside = 0, ...actions } = meanChances(own, 'action');
    const [action, share] = likeliest(actions);
    // Where a clause ends matters little, so words that may be outside it count for less against it.
    const actionChance = share / (1 - outside / 2);
    return {
      action,
      way: way === 'O' ? undefined : way,
      text: textOf(own).replace(/^(?:and|but|also) |[\s,;.]{1,4}$/gi, ''),
      targets: slot('target').filter((it) => !/^(?:the|an?)$/i.test(it)),
      values: slot('value'),
      other: slot('other')[0],
      chance: Math.min(actionChance, wayChance, NEEDS_NO_EXACT_SLOTS.test(action) ? 1 : slots.chance),
    };
  });
  return clauses.reduce(joined, []);
}

/** "The bear is too big, shrink it" asks for one thing, and so does "there's a typo, it's Marc". */
function joined(clauses: Clause[], next: Clause): Clause[] {
  const last = clauses.at(-1);
  if (last?.action !== next.action || (last.way && next.way && last.way !== next.way))
    return [...clauses, next];
  const named = (clause: Clause): string[] =>
    clause.targets.filter((it) => !/^(?:it|him|her|them)$/i.test(it));
  const bothHave = (own: (clause: Clause) => string[]): boolean =>
    own(last).length > 0 && own(next).length > 0;
  if (bothHave(named) || bothHave(({ values }) => values)) return [...clauses, next];
  const weighed = [last, next].filter((it) => it.values.length + named(it).length > 0 || it.way);
  return clauses.with(-1, {
    action: next.action,
    way: next.way ?? last.way,
    text: `${last.text}, ${next.text}`,
    targets: [...named(last), ...named(next)],
    values: [...last.values, ...next.values],
    other: next.other ?? last.other,
    chance: Math.min(...(weighed.length > 0 ? weighed : [last, next]).map(({ chance }) => chance)),
  });
}

function unquoted(text: string): string {
  const [quote] = quotedPieces(text);
  return quote?.start === 0 && /^[,.]?$/.test(text.slice(quote.end))
    ? quote.content
    : text.replace(/[,;]$/, '');
}
