import { encode, intentOf, meanChances, READER, type Encoding, type TaggedWord } from '#ai/encoder';
import { hasField } from '#design/brief';
import type { Catalog } from '#design/contracts';
import { readOrder } from '../orders/read-order.js';
import { clausesOf, type Clause } from './clauses.js';
import { editOf, WHAT_TO_CHANGE } from './edit.js';
import { leavesWordsOut, passedOver, withItsColor } from './guards/accounting.js';
import { incoherence, withoutEchoes, withSharedDoubts } from './guards/coherence.js';
import { isRequest, reservation } from './guards/commitment.js';
import { isConsent, isRefusal } from './guards/decisions.js';
import { isDoubted, isGrounded } from './guards/grounding.js';
import { contentsOf, HINT, hintOf, hintsOf, isInDesign } from './hints.js';
import { linesOf } from './lines.js';
import type { DesignReply, DesignView } from './reply.js';
import { versionNamed } from './versions.js';

/** About 180 words. */
const MOST_WINDOWS = 2;
/** A new design leaves this one behind, so with no product named the model must be this sure. */
const SURE_OF_NEW = 0.98;
/** Less is enough where the words themselves speak of starting again. */
const SURE_OF_AFRESH = 0.85;
const AFRESH = /\b(?:new|now|next|another|different|afresh|scratch|start|draw|picture|image)\b/i;
const FILLER =
  /^(?:no|nope|nah|yes|yeah|ok|okay|hmm)(?:[,.!]+ | (?=make |change |put |use ))| (?:lol|haha)$/gi;
const APPROVE_OR_CHANGE = 'Would you like to approve this design, or change something?';
const CHANGE_OR_NEW = 'Is that a change to this design, or a new design?';

const ask = (question: string): DesignReply => ({ kind: 'unclear', question });

/** Reads a reply to a presented design. What is doubtful, or cannot be done, becomes a question. */
export async function readReply(message: string, view: DesignView, catalog: Catalog): Promise<DesignReply> {
  const reply = await readAsTyped(message, view, catalog);
  // An opening "no," or a closing "lol" may hide a plain request from the model.
  const plain = message.replace(FILLER, '');
  if (reply.kind !== 'unclear' || plain === message) return reply;
  const rest = await readAsTyped(plain, view, catalog);
  return rest.kind === 'edit' && rest.notDone.length === 0 && rest.wish === null ? rest : reply;
}

async function readAsTyped(message: string, view: DesignView, catalog: Catalog): Promise<DesignReply> {
  const encoding = await encode(READER, message, MOST_WINDOWS, hintsOf(message, contentsOf(view)));
  const recolored = colorAndDrawing(message, encoding.words, catalog);
  if (recolored) return editOf(message, [recolored], view, catalog);
  const { intent, sure } = intentOf(encoding);
  if (intent === 'unclear') return ask(APPROVE_OR_CHANGE);
  if (intent === 'new_request') {
    const reply = sure ? await newDesign(message, encoding, view, catalog) : ask(CHANGE_OR_NEW);
    if (reply.kind === 'new' || !isTerseChange(message, encoding)) return reply;
    const change = changeIn(message, encoding, true, view, catalog);
    return change.kind === 'edit' ? change : reply;
  }
  // To a print shop, "run it" approves the design.
  if (intent === 'approve' || intent === 'run')
    return isConsent(encoding.words) ? { kind: 'approve' } : ask(APPROVE_OR_CHANGE);
  if (intent === 'reject' && !isRefusal(encoding.words)) return ask(APPROVE_OR_CHANGE);
  if (intent !== 'change') return { kind: intent };
  const isAsked = sure && isRequest(message, encoding.windows[0]?.intent?.change ?? 0);
  return changeIn(message, encoding, isAsked, view, catalog);
}

/** To the model, "red car" is an order. Beside a design that shows a car, it can mean only one thing. */
function colorAndDrawing(text: string, words: TaggedWord[], { colors }: Catalog): Clause | undefined {
  const [color, thing, ...rest] = words;
  if (!color || !thing || rest.length > 0 || hintOf(thing) !== HINT.drawn || isInDesign(color))
    return undefined;
  if (!Object.hasOwn(colors, color.text.toLowerCase())) return undefined;
  const read = {
    action: 'color',
    text,
    targets: [thing.text],
    values: [color.text],
    chance: 1,
    slotChance: 1,
  };
  return { ...read, way: undefined, other: undefined, slots: new Map(), loose: [] };
}

/** "Yellow bolt" and "on a mug" read like orders, but one names a part of this design and the other nothing to print. */
function isTerseChange(message: string, { words }: Encoding): boolean {
  const [clause, ...others] = clausesOf(message, words);
  if (
    !clause ||
    others.length > 0 ||
    Math.min(clause.chance, clause.slotChance) < 0.85 ||
    clause.text.length < message.trim().length - 8
  )
    return false;
  if (clause.action === 'product')
    return words.length <= 3 && clause.values.every((it) => it.split(' ').length <= 2);
  const isAboutPart = [...clause.slots].some(([word, slot]) => slot === 'target' && isInDesign(word));
  return isAboutPart && words.length <= 5 && /^(?:color|addart)$/.test(clause.action);
}

function changeIn(
  message: string,
  { words, isWhole }: Encoding,
  sure: boolean,
  view: DesignView,
  catalog: Catalog,
): DesignReply {
  if (!isWhole) return ask('That is more than I can change at once. What should I do first?');
  const tagged = clausesOf(message, words).map((clause) => withItsColor(clause, words, catalog));
  const shown = {
    layers: view.document.sides.flatMap(({ layers }) => layers),
    lines: linesOf(view.document),
  };
  const weighed = withoutEchoes(tagged, catalog).map((clause) =>
    sure && isGrounded(clause, words, shown) && !leavesWordsOut(clause, words, catalog)
      ? clause
      : { ...clause, chance: 0 },
  );
  const clauses = withSharedDoubts(weighed, message);
  const back = clauses.find(({ action }) => action === 'back');
  if (clauses.length === 0) return ask(WHAT_TO_CHANGE);
  const reserved = reservation(words, clauses);
  if (reserved) return ask(reserved);
  if (!back) {
    const unread = passedOver(message, tagged, words, catalog);
    const doubt = incoherence(message, clauses, unread, catalog);
    if (doubt) return ask(doubt);
    const reply = editOf(message, clauses, view, catalog);
    if (reply.kind !== 'edit' || reply.wish === message.trim()) return reply;
    const left = unread.map((text) => `I did nothing about “${text}”.`);
    return { ...reply, notDone: [...reply.notDone, ...left] };
  }
  if (view.earlier.length === 0) return ask(`This is the first version. ${WHAT_TO_CHANGE}`);
  if (clauses.some(({ action }) => !/^(?:back|keep|vague)$/.test(action)))
    return ask('Shall I go back first? Say “go back”, and then tell me what to change.');
  const version = !isDoubted(back) ? versionNamed(back, view.earlier) : undefined;
  return version === undefined
    ? ask('Which version would you like back? Tell me its number.')
    : { kind: 'go_back', version };
}

async function newDesign(
  message: string,
  { windows, words }: Encoding,
  view: DesignView,
  catalog: Catalog,
): Promise<DesignReply> {
  const brief = await readOrder(message, {}, catalog);
  const { product_type, subjects, text_content, inks, garment_color, placement, font } = brief.requirements;
  // With no product, "a lighthouse" alone, or words or terms for the printer, may as well be meant for this design.
  const named = subjects.flatMap(({ name }) => name.split(' '));
  const isShort = named.length > 0 && message.trim().split(/\s+/).length <= named.length + 1;
  const isBare =
    product_type === null &&
    (isShort || (text_content[0] ?? inks ?? garment_color ?? placement ?? font) !== null);
  const isShown = subjects.some(({ name }) =>
    view.brief.requirements.subjects.some((it) => it.name === name),
  );
  // So may a request that names what this design shows, or a product with nothing to put on it.
  const leansOnThis = product_type === null ? isShown : !hasField(brief.requirements, 'subject');
  // "The kids want a wolf" is about this design, where a plain description of a picture is not.
  const isRemark =
    subjects.length > 0 && (meanChances(words, 'part').art ?? 0) < 0.6 && !AFRESH.test(message);
  const isDoubtful =
    product_type === null &&
    (isRemark ||
      (windows[0]?.intent?.new_request ?? 0) < (AFRESH.test(message) ? SURE_OF_AFRESH : SURE_OF_NEW));
  const hasContent = text_content.length > 0 || words.some(({ tags }) => (tags.part?.art ?? 0) > 0.5);
  // "Not on a hoodie" orders nothing, and a guess at some words is too little to leave a design for.
  const isThin =
    /^(?:not|no|never) \w/i.test(message) ||
    (!hasContent && !AFRESH.test(message)) ||
    (subjects.length === 0 &&
      brief.warnings.some(({ code }) => code === 'lettering_guessed') &&
      !AFRESH.test(message));
  return isBare || leansOnThis || isDoubtful || isThin ? ask(CHANGE_OR_NEW) : { kind: 'new', brief };
}
