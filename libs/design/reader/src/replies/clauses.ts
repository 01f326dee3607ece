import {
  keepingCompounds,
  likeliest,
  meanChances,
  spansOf,
  type TaggedSpan,
  type TaggedWord,
} from '#ai/encoder';
import { quotedPieces } from '#design/brief';
import { HINT, hintOf, isInDesign } from './hints.js';
import { REPLACING, stretchesOf } from './stretches.js';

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
  /** The probability of the action or of its way, whichever is less. */
  chance: number;
  /** The probability of exactly these targets, values and other. */
  slotChance: number;
  /** The words that are a target, a value or an other, with that name. */
  slots: Map<TaggedWord, string>;
  /** The rest of its words. */
  loose: TaggedWord[];
}

/** These set words that will be printed, so one word too few is a misprint. */
export const WRITES = /^(?:respell|retype|addtext|append)$/;

export function clausesOf(message: string, words: TaggedWord[]): Clause[] {
  const textOf = (own: TaggedWord[]): string => message.slice(own[0]?.start, own.at(-1)?.end);
  const quotes = quotedPieces(message);
  const quoteOf = words.map(({ start }) => quotes.find((it) => it.start <= start && start < it.end));
  // Neither a clause nor a slot begins or ends inside quotation marks.
  const spansIn = (from: number, to: number, head: string): { spans: TaggedSpan[]; chance: number } => {
    const own = words.slice(from, to);
    const keepsCompounds = keepingCompounds(own);
    return spansOf(own, head, (at, tag, before) => {
      // "It" means the same as no target, so a doubt between the two is none.
      if (tag === 'B-target' && own[at]?.text === 'it') return false;
      if (!quoteOf[from + at] || quoteOf[from + at] !== quoteOf[from + at - 1])
        return keepsCompounds(at, tag, before);
      return before === 'O' ? tag === 'O' : tag.startsWith('I-');
    });
  };

  const stretches = stretchesOf(spansIn(0, words.length, 'clause').spans, words);
  const clauses = stretches.flatMap(({ from, to }): Clause | [] => {
    const own = words.slice(from, to);
    if (!/[\p{L}\p{N}]/u.test(textOf(own))) return [];
    const slots = spansIn(from, to, 'slot');
    const slot = (name: string): string[] =>
      slots.spans
        .filter(({ label }) => label === name)
        .map((it) => withItsStop(unquoted(textOf(own.slice(it.from, it.to))), words[from + it.to]));
    const slotted = new Map(
      slots.spans.flatMap((it) => own.slice(it.from, it.to).map((word) => [word, it.label])),
    );
    const [way, wayChance] = likeliest(meanChances(own, 'way'));
    const [action] = likeliest({ ...meanChances(own, 'action'), O: 0 });
    // The heads must agree: each target and value is for the same action as the clause.
    const parts = [own, ...slots.spans.map((it) => own.slice(it.from, it.to))];
    const actionChance = Math.min(...parts.map((part) => chanceOf(action, part, slot('value').length)));
    const others = slots.spans.filter(({ label }) => label === 'other');
    const shown = others.findIndex((it) => own.slice(it.from, it.to).some(isInDesign));
    return {
      action,
      way: way === 'O' ? undefined : way,
      text: textOf(own).replace(/^(?:and|but|also) |[\s,;.]{1,4}$/gi, ''),
      targets: targetsIn(own, slots.spans, slot('target')).filter(
        (it) => !/^(?:the|teh|an?|n|and)$/i.test(it),
      ),
      values:
        /^(?:respell|retype)$/.test(action) && isOneRun(slots.spans)
          ? [slot('value').join(' ')]
          : slot('value'),
      other: slot('other')[Math.max(0, shown)],
      chance: Math.min(actionChance, wayChance),
      slotChance: slots.chance,
      slots: slotted,
      loose: own.filter((word) => !slotted.has(word)),
    };
  });
  return clauses.reduce(joined, []).map(withNamedPart).map(withOldWords);
}

const PART = /^(?:years?|yr|dates?|names?|number|title|headline|tagline|subtitle|slogan|website)$/i;

/** In "year's too small", the model may see no target. The change is still not for the whole design. */
function withNamedPart(clause: Clause): Clause {
  const [part, ...others] = clause.loose.filter(
    (word) => PART.test(word.text) || hintOf(word) === HINT.drawn,
  );
  const takesOne = /^(?:bigger|smaller|move|color|font|caps|curve|outline|shadow)$/.test(clause.action);
  if (
    !part ||
    others.length > 0 ||
    !takesOne ||
    clause.targets.length > 0 ||
    /\b(?:last|next|this) year/i.test(clause.text)
  )
    return clause;
  return { ...clause, targets: [`the ${part.text}`] };
}

/** Of two spellings in one correction, the one that the design has is the old one. */
function withOldWords(clause: Clause): Clause {
  const { action, values, other, slots } = clause;
  if (action !== 'respell' || other !== undefined || values.length !== 2) return clause;
  const written = [...slots.keys()].filter(isInDesign).map(({ text }) => text);
  const [old, ...more] = values.filter((it) => it.split(' ').every((word) => written.includes(word)));
  if (old === undefined || more.length > 0) return clause;
  const isOld = (word: TaggedWord): boolean =>
    slots.get(word) === 'value' && old.split(' ').includes(word.text);
  return {
    ...clause,
    other: old,
    values: values.filter((it) => it !== old),
    slots: new Map([...slots].map(([word, slot]) => [word, isOld(word) ? 'other' : slot])),
  };
}

/** Whether the values follow one another with nothing between, as the words of one name do. */
function isOneRun(slots: TaggedSpan[]): boolean {
  const values = slots.filter(({ label }) => label === 'value');
  return values.length > 1 && values.slice(1).every(({ from }, at) => from === values[at]?.to);
}

/** Where a design both says and shows an owl, "the word owl" and "remove Owl" mean what it says. */
function targetsIn(words: TaggedWord[], slots: TaggedSpan[], targets: string[]): string[] {
  return slots
    .filter(({ label }) => label === 'target')
    .flatMap(({ from }, at) => {
      // "Make the tent red, not the words" names the words only to spare them.
      if (at > 0 && /^not$/i.test(words[from - 1]?.text ?? '')) return [];
      const [before, first] = [words[from - 1]?.text ?? '', words[from]];
      const isWord =
        /^words?$/i.test(before) || (/^\p{Ll}+$/u.test(before) && /^\p{Lu}\p{Ll}/u.test(first?.text ?? ''));
      return `${isWord && first && hintOf(first) === HINT.both ? 'the word ' : ''}${targets[at] ?? ''}`;
    });
}

/** "In gold script" asks for both, and either does both. */
const STYLING = ['color', 'font'];

function chanceOf(action: string, words: TaggedWord[], values: number): number {
  const chances = meanChances(words, 'action');
  const alike =
    REPLACING.includes(action) && words.some(isInDesign)
      ? REPLACING
      : STYLING.includes(action) && values === 2
        ? STYLING
        : action === 'swap' && values === 0
          ? ['swap', 'remove']
          : [action];
  // Where a clause ends matters little, so words that may be outside it count for less against it.
  return alike.reduce((sum, it) => sum + (chances[it] ?? 0), 0) / (1 - (chances.O ?? 0) / 2);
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
    slotChance: Math.min(last.slotChance, next.slotChance),
    slots: new Map([...last.slots, ...next.slots]),
    loose: [...last.loose, ...next.loose],
  });
}

/** The full stop after "Co" belongs to it, even where it also ends the sentence. */
const withItsStop = (text: string, next: TaggedWord | undefined): string =>
  next?.text === '.' && / (?:Co|Inc|Ltd|Jr|Sr|Bros)$/.test(` ${text}`) ? `${text}.` : text;

function unquoted(text: string): string {
  const [quote] = quotedPieces(text);
  return quote?.start === 0 && /^[,.]?$/.test(text.slice(quote.end))
    ? quote.content
    : text.replace(/[,;]$/, '');
}
