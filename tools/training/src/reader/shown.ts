// Replies that were written to a particular design, and designs whose words are marked by what they name.
import { namesOfDrawing } from '#design/brief';
import type { Contents } from '#design/reader';
import type { Example } from '../example.js';
import { linesOf, parse, parseReply, spansOf, textOf, type Stretch } from './markup.js';
import { chance, COLORS, pick } from './noise.js';
import type { Spares } from './orders.js';
import type { Patterns } from './patterns.js';

/** What each mark names in a design, and the slot that has others of its kind. */
const KINDS: Partial<Record<Stretch['mark'], [kind: string, slot: string]>> = {
  '[': ['person', '$person'],
  '{': ['group', '$outfit'],
  '<': ['place', '$place'],
  '"': ['saying', '$motto'],
  '~': ['event', '$occasion'],
};

export interface Shown {
  lettering: Stretch[];
  drawn: string;
  replies: string[];
}

export const letteringOf = (line: string): Stretch[] =>
  parse(line).map((it) => (it.mark === '"' ? { ...it, text: it.text.slice(1, -1) } : it));

export function designsIn(file: string): Shown[] {
  const designs: Shown[] = [];
  for (const line of linesOf(file)) {
    const [, lettering, drawn = ''] = /^# (.*) ; (.*)$/.exec(line) ?? [];
    if (lettering) designs.push({ lettering: letteringOf(lettering), drawn, replies: [] });
    else designs.at(-1)?.replies.push(line);
  }
  return designs;
}

export function kindsExample(lettering: Stretch[]): Example {
  const cased = chance(0.15) && pick(['toUpperCase', 'toLowerCase'] as const);
  const typed = lettering.map((it) => ({ ...it, text: cased ? it.text[cased]() : it.text }));
  return {
    text: textOf(typed),
    spans: { kind: spansOf(typed, ({ mark }) => KINDS[mark]?.[0], { plain: true }) },
  };
}

export function intentOf(reply: string): [intent: string, text: string] {
  const [, intent, text = reply] = /^=(\w+) (.*)$/.exec(reply) ?? [];
  return [intent ?? (/(?:^| )@[a-z]+(?:\/[a-z]+)? /.test(reply) ? 'change' : 'unclear'), text];
}

/** A request, at times beside a remark or a second request from the same customer. */
export function inCompany(reply: string, { replies }: Shown): Stretch[] {
  const own = parseReply(reply);
  const other = pick(replies);
  const [intent] = intentOf(other);
  const beside = parseReply(other).map((it) => ({ ...it, clause: (it.clause ?? 0) + 100 }));
  const isSecond =
    intent === 'change' && !beside.some((it) => own.some(({ action }) => action === it.action));
  if (!(intent === 'unclear' ? chance(0.7) : isSecond && chance(0.15))) return own;
  const [first, second] = chance(0.5) ? [own, beside] : [beside, own];
  const between = /[.!?]$/.test(textOf(first)) ? ' ' : pick(['. ', '. ', ', ', '! ', '\n']);
  return [...first, { mark: '', text: between }, ...second];
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]{2,}/gu) ?? [];

/** The same reply to a design with other names, another drawing and other colours. */
export function recast(
  reply: Stretch[],
  { lettering, drawn }: Shown,
  spares: Spares,
  patterns: Patterns,
): { reply: Stretch[]; contents: Contents } {
  let [said, thing] = [reply, drawn];
  /** Only where the reply has all of the old words or none of them does it still make sense afterwards. */
  const replaces = (old: string, fresh: string): boolean => {
    const pattern = new RegExp(`\\b${old.replace(/[^\w ]/g, '\\$&')}\\b`, 'gi');
    const rest = wordsIn(textOf(said).replace(pattern, ' '));
    const isMeant = said.some(({ action, mark }) => action === 'respell' && mark === '[');
    if (wordsIn(old).some((it) => rest.includes(it)) || (isMeant && !pattern.test(textOf(said))))
      return false;
    const cased = (found: string): string => (found === old ? fresh : fresh.toLowerCase());
    said = said.map((it) => ({ ...it, text: it.text.replace(pattern, cased) }));
    return true;
  };
  const lines = lettering.map((stretch) => {
    const fresh = patterns.fill(KINDS[stretch.mark]?.[1] ?? stretch.text);
    return stretch.mark !== '' && chance(0.5) && replaces(stretch.text, fresh) ? fresh : stretch.text;
  });
  const noun = spares.noun();
  if (
    chance(0.5) &&
    said.every(({ mark }) => mark !== '{' || textOf(said).includes(drawn)) &&
    replaces(drawn, noun)
  )
    thing = noun;
  return {
    reply: said.map((it) => (COLORS.includes(it.text) ? { ...it, text: patterns.fill('$color') } : it)),
    contents: {
      lines: lines.join('').split('\n'),
      drawn: [thing, ...namesOfDrawing(thing).filter((it) => !it.includes(' '))],
    },
  };
}
