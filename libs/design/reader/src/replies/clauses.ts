import type { TaggedSpan, TaggedWord } from '#ai/encoder';
import { quotedPieces } from '#design/brief';
import { HINT, hintOf, isInDesign } from './hints.js';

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
  /** Its reading is at odds with the words of the reply. */
  isDoubted?: boolean;
  /** The words that are a target, a value or an other, with that name. */
  slots: Map<TaggedWord, string>;
  /** The rest of its words. */
  loose: TaggedWord[];
}

/** These set words that will be printed, so one word too few is a misprint. */
export const WRITES = /^(?:respell|retype|addtext|append)$/;

/** A stretch of a reply, and one thing that it may mean. `slots` count its own words. */
export interface Meaning {
  words: TaggedWord[];
  /** The word after it. */
  next: TaggedWord | undefined;
  action: string;
  way: string | undefined;
  slots: TaggedSpan[];
}

export const clausesOf = (message: string, meanings: Meaning[]): Clause[] =>
  meanings
    .map((meaning) => clauseOf(message, meaning))
    .reduce(joined, [])
    .map(withNamedPart)
    .map(withOldWords);

function clauseOf(message: string, { words, next, action, way, slots }: Meaning): Clause {
  const textOf = (own: TaggedWord[]): string => message.slice(own[0]?.start, own.at(-1)?.end);
  const slot = (name: string): string[] =>
    slots
      .filter(({ label }) => label === name)
      .map(({ from, to }) => withItsStop(unquoted(textOf(words.slice(from, to))), words[to] ?? next))
      .map((text) => text.replace(/^(?:the |an )?(?:ampersand|(?:&|and) (?:sign|symbol))$/i, '&'));
  const slotted = new Map(slots.flatMap((it) => words.slice(it.from, it.to).map((word) => [word, it.label])));
  const others = slots.filter(({ label }) => label === 'other');
  const shown = others.findIndex((it) => words.slice(it.from, it.to).some(isInDesign));
  return {
    action,
    way,
    text: textOf(words).replace(/^(?:and|but|also) |[\s,;.]{1,4}$/gi, ''),
    targets: targetsIn(words, slots, slot('target')).filter((it) => !/^(?:the|teh|an?|n|and)$/i.test(it)),
    values:
      /^(?:respell|retype)$/.test(action) && isOneRun(slots) ? [slot('value').join(' ')] : slot('value'),
    other: slot('other')[Math.max(0, shown)],
    slots: slotted,
    loose: words.filter((word) => !slotted.has(word)),
  };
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
  return clauses.with(-1, {
    action: next.action,
    way: next.way ?? last.way,
    text: `${last.text}, ${next.text}`,
    targets: [...named(last), ...named(next)],
    values: [...last.values, ...next.values],
    other: next.other ?? last.other,
    slots: new Map([...last.slots, ...next.slots]),
    loose: [...last.loose, ...next.loose],
  });
}

/** The full stop after "Co" belongs to it, even where it also ends the sentence. */
const withItsStop = (text: string, next: TaggedWord | undefined): string =>
  next?.text === '.' && / (?:Co|Inc|Ltd|Jr|Sr|Bros|Mr|Mrs|Ms|Dr|Est)$/.test(` ${text}`) ? `${text}.` : text;

function unquoted(text: string): string {
  const [quote] = quotedPieces(text);
  return quote?.start === 0 && /^[,.]?$/.test(text.slice(quote.end))
    ? quote.content
    : text.replace(/[,;]$/, '');
}
