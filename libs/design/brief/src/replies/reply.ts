import type { Brief, Catalog } from '#design/contracts';
import { CairnError } from '#engine/contracts';
import { changedFields } from '../briefs/merge.js';
import { missingFields } from '../briefs/needs.js';
import { understand } from '../briefs/understand.js';
import { withWords } from '../briefs/words.js';
import { headOf, tokenize } from '../language/tokens.js';
import { liftLettering, liftLetteringOrSlogan } from '../request/lettering.js';
import { readLettered, readRequest } from '../request/read-request.js';
import type { Reading } from '../request/reading.js';
import { applyEdit } from './edit.js';
import { INTENT_FIELD, optionNamed, optionsFor, ORDINALS } from './options.js';
import { isApproval, isComplaint, isRejection } from './sentiment.js';

export type Reply =
  | { kind: 'confirm' }
  | { kind: 'reject' }
  | { kind: 'fresh'; brief: Brief }
  | { kind: 'edit'; brief: Brief; base: number };

const START_OVER =
  /^\W{0,4}(?:(?:ok|okay|no|now|thanks|actually|let's|please)\W{1,3}){0,3}(?:start (?:over|again|afresh|fresh|from scratch|a new (?:one|design))|(?:a )?new (?:design|idea|request|picture|image)|(?:something (?:completely |totally )?(?:else|different|new)|forget (?:it|that|this)|scrap (?:it|that|this))(?=[:,.;] ?\w))\b[\s:,.;!-]{0,4}(?:with |of )?/i;
const NEW_REQUEST =
  /^\W{0,4}(?:(?:ok|okay|no|great|nice|perfect|cool|thanks|thank you|and|now|next|then|please|(?:can|could) you|let's)\W{1,3}){0,5}(?:(?:draw|create|generate|design|paint)(?: me| us)? (?!(?:me|us|it|this|that|the|them|him|her|another)\b)|(?:make|do|show|give|(?<=(?:now|next)\W{1,3})i(?: want| need|'d like| would like))(?: me| us)? (?=(?:an?|two|three|some) )|(?<=(?:now|next)\W{1,3})(?=an? ))/i;
const WHOLE_REQUEST =
  /^(?:i(?: want| need|'d like| would like) |can i (?:have|get) |how about )?(?:an?|two|three|\d) /i;
const REFERS_BACK =
  /\b(?:instead|same|too|also|as well|(?:to|behind|above|below|under|around|beside|of) (?:it|him|her|them|this))\b/i;
const RETURN =
  /\b(?:(?:go(?:ing)? |switch |change it )?back to|return to|revert(?: it)? to|restore|bring back|(?:i )?(?:prefer(?:red)?|liked)|use|take) /i;
const VERSION = String.raw`(?:the )?(?:very )?(?:(\w+)(?: (?:one|version|design|result|image|picture|attempt))|(?:version|design|number|#) ?(\d+)|(first|original|previous|start|beginning))\b(?: (?:was|is|looked))?(?: (?:better|best|more|again))?`;
const EARLIER = new RegExp(
  `(?:${RETURN.source}|^(?=the \\w+(?: \\w+)? (?:was|is) better|(?:the )?\\w+ (?:one|version)\\W*$|previous\\W*$))${VERSION}`,
  'i',
);
const UNDO =
  /^(?:(?:no|please|actually)\W{1,3}){0,2}(?:undo|revert|go back|(?:change|put|switch) it back|it was better before)(?: (?:that|it|the last (?:change|edit)))?(?! to)\b/i;

/** Whether a reply may name an earlier design. Any other can be read from the current design alone. */
export function mayLookBack(message: string, catalog: Catalog): boolean {
  const { text } = liftLettering(message, catalog);
  return EARLIER.test(text) || UNDO.test(text);
}

/** Works out what a reply to a presented design means. `designs` holds the oldest first, the current last. */
export function interpretReply(message: string, designs: Brief[], catalog: Catalog): Reply {
  const current = designs.at(-1);
  const fresh = (text: string): Reply => {
    const brief = understand(text, {}, catalog);
    return { kind: 'fresh', brief: { ...brief, words: [message] } };
  };
  if (!current) return fresh(message);
  if (isApproval(message)) return { kind: 'confirm' };
  if (isRejection(message)) return { kind: 'reject' };
  const restart = START_OVER.exec(message);
  if (restart) return fresh(message.slice(restart[0].length));

  const base = designs.length - 1;
  // Elsewhere in an edit, a greeting points at the lettering that is there: "move Happy Birthday up".
  const lift = /^(?:(?:please|now|and),? )?(?:add|write) /i.test(message)
    ? liftLetteringOrSlogan
    : liftLettering;
  const lettered = lift(message, catalog);
  const earlier = earlierDesign(lettered.text, designs, catalog);
  if (earlier) {
    const target = designs[earlier.index];
    if (!target) return { kind: 'edit', base, brief: unclear(current, message, 'change') };
    const { brief } = applyEdit(target, message, { ...lettered, text: earlier.rest }, catalog);
    return { kind: 'edit', base: earlier.index, brief };
  }

  const reading = readLettered(lettered, catalog);
  if (isComplaint(message) || reading.warnings.some(({ code }) => code === 'language_unknown')) {
    const brief = unclear(current, message, isComplaint(message) ? 'change' : 'intent');
    return { kind: 'edit', base, brief: { ...brief, warnings: [...brief.warnings, ...reading.warnings] } };
  }
  if (isNewRequest(reading, current) || ordersSlogan(message, catalog)) return fresh(message);

  const { brief, understood } = applyEdit(current, message, lettered, catalog);
  if (!understood) return { kind: 'edit', base, brief: unclear(current, message, 'intent') };
  const isIdle = brief.edit?.changed.length === 0 && !brief.edit.variation && brief.warnings.length === 0;
  // Understood, but the design is like that already: showing it again would answer nothing.
  const asksNothing = missingFields(brief, catalog).length === 0;
  return { kind: 'edit', base, brief: isIdle && asksNothing ? unclear(current, message, 'change') : brief };
}

/** A new subject with "draw", or a request that is complete by itself, and nothing that points back. */
function isNewRequest({ text, requirements, mentions }: Reading, current: Brief): boolean {
  const { subjects, product_type, style } = requirements;
  const known = new Set(current.requirements.subjects.map(({ name }) => headOf(name)));
  const [main] = subjects;
  if (!main || REFERS_BACK.test(text)) return false;
  // "Draw a moon over the fox" adds to this design.
  if (mentions.some(({ subject, phrase }) => phrase.determiner === 'the' && known.has(headOf(subject.name))))
    return false;
  const isNew = !known.has(headOf(main.name));
  const isOrdered = NEW_REQUEST.test(text);
  return (
    (isNew && isOrdered) ||
    ((isOrdered || WHOLE_REQUEST.test(text.trim())) && (product_type !== null || (isNew && style !== null)))
  );
}

/** "Now a Happy Birthday Sam card" names no subject, and is still a request of its own. */
function ordersSlogan(message: string, catalog: Catalog): boolean {
  if (!NEW_REQUEST.test(message) || REFERS_BACK.test(message)) return false;
  const { text_content, product_type } = readRequest(message, catalog).requirements;
  return text_content.length > 0 && product_type !== null;
}

/** The design that "go back to the first one" or "undo" names. Its index may be one that does not exist. */
function earlierDesign(
  text: string,
  designs: Brief[],
  catalog: Catalog,
): { index: number; rest: string } | undefined {
  const match = EARLIER.exec(text) ?? UNDO.exec(text);
  if (!match) return undefined;
  const rest = text.slice(match.index + match[0].length);
  const word = (match[1] ?? match[2] ?? match[3] ?? 'previous').toLowerCase();
  if (/^(?:original|start|beginning|oldest)$/.test(word)) return { index: 0, rest };
  if (/^(?:previous|last|earlier|old|other|prior)$/.test(word))
    return { index: Math.max(0, designs.length - 2), rest };
  const position = ORDINALS.indexOf(word) + 1 || parseInt(word, 10);
  if (position) return { index: position - 1, rest };

  // "The blue one", "the fox version".
  const [token] = tokenize(word, catalog);
  const name = token?.term?.id ?? headOf(word);
  const index = designs
    .slice(0, -1)
    .findLastIndex(({ requirements: { subjects, colors, style, product_type } }) =>
      [...subjects.flatMap((it) => [headOf(it.name), it.color]), ...colors, style, product_type].includes(
        name,
      ),
    );
  return index >= 0 || /back|return|revert|restore/i.test(match[0]) ? { index, rest } : undefined;
}

function unclear(design: Brief, instruction: string, about: 'intent' | 'change'): Brief {
  const warning = {
    code: 'edit_unclear',
    detail: 'I could not tell what to change, so this is the design as it was.',
  };
  const edit = { instruction, changed: [], variation: false, unclear: about };
  return withWords({ ...design, implied: [], edit, warnings: [warning] }, [instruction]);
}

/** Settles an unclear edit with the person's answer: one of the options, or the change put another way. */
export function resolveUnclear(brief: Brief, answer: string, message: string, catalog: Catalog): Brief {
  const instruction = brief.edit?.instruction ?? '';
  const intent = intentOf(answer, brief.edit?.unclear === 'intent', catalog);
  if (intent === 'keep')
    return withWords({ ...brief, edit: { instruction, changed: [], variation: false }, warnings: [] }, [
      message,
    ]);
  if (intent === 'new') return understand(brief.edit?.unclear === 'intent' ? instruction : '', {}, catalog);

  if (intent === 'change') {
    const { requirements } = readRequest(instruction, catalog);
    const saysWhat = changedFields(understand('', {}, catalog).requirements, requirements).length > 0;
    return saysWhat ? insistOn(brief, instruction, catalog) : unclear(brief, instruction, 'change');
  }
  const reply = interpretReply(answer, [brief], catalog);
  if (reply.kind === 'fresh' || (reply.kind === 'edit' && !reply.brief.edit?.unclear)) return reply.brief;
  if (brief.edit?.unclear === 'change' && reply.kind === 'edit' && !isComplaint(answer))
    return insistOn(brief, answer, catalog);
  throw new CairnError(
    'invalid_answer',
    'I still cannot tell what you would like. Name a change such as "make it blue", or answer "new" or "keep".',
  );
}

function insistOn(brief: Brief, change: string, catalog: Catalog): Brief {
  return applyEdit(brief, change, liftLettering(change, catalog), catalog, true).brief;
}

function intentOf(answer: string, wasOffered: boolean, catalog: Catalog): string | undefined {
  const said = answer
    .trim()
    .toLowerCase()
    .replace(/(?:,? please)?[.!]?$/, '');
  const option = wasOffered ? optionNamed(said, optionsFor(INTENT_FIELD, catalog)) : undefined;
  if (option) return option.value;
  if (/^(?:start )?(?:an? )?(?:new|fresh|afresh|over|again from scratch)(?: one| design)?$/.test(said))
    return 'new';
  if (
    /^(?:(?:change|edit|add)(?: (?:it|this|that))?(?: to (?:it|this))?(?: one| design)?|this (?:one|design))$/.test(
      said,
    )
  )
    return 'change';
  return /^(?:(?:keep|leave)(?: (?:it|this))?(?: as(?: it)? is)?|nothing|never ?mind|neither|you (?:choose|decide)|it's fine)$/.test(
    said,
  )
    ? 'keep'
    : undefined;
}
