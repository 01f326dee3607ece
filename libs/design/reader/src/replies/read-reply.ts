import { encode, intentOf, meanChances, READER, type Encoding } from '#ai/encoder';
import { hasField } from '#design/brief';
import type { Catalog } from '#design/contracts';
import { readOrder } from '../orders/read-order.js';
import { changeIn } from './change.js';
import { isConsent, isRefusal } from './guards/decisions.js';
import { contentsOf, hintsOf } from './hints.js';
import { ask, type DesignReply, type DesignView } from './reply.js';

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

/** Reads a reply to a presented design. What is doubtful, or cannot be done, becomes a question. */
export async function readReply(typed: string, view: DesignView, catalog: Catalog): Promise<DesignReply> {
  // The model's bound on a reply's length counts words, and not the space between them.
  const message = typed.replace(/\s{3,}/g, (gap) => (gap.includes('\n') ? '\n' : ' '));
  const reply = await readAsTyped(message, view, catalog);
  // An opening "no," or a closing "lol" may hide a plain request from the model.
  const plain = message.replace(FILLER, '');
  if (reply.kind !== 'unclear' || plain === message) return reply;
  const rest = await readAsTyped(plain, view, catalog);
  return rest.kind === 'edit' && rest.notDone.length === 0 && rest.wish === null ? rest : reply;
}

async function readAsTyped(message: string, view: DesignView, catalog: Catalog): Promise<DesignReply> {
  const encoding = await encode(READER, message, MOST_WINDOWS, hintsOf(message, contentsOf(view)));
  const { intent, sure } = intentOf(encoding);
  if (intent === 'change') return changeIn(message, encoding, view, catalog);
  if (intent === 'new_request')
    return sure ? newDesign(message, encoding, view, catalog) : ask(CHANGE_OR_NEW);
  // To a print shop, "run it" approves the design.
  if (intent === 'approve' || intent === 'run')
    return isConsent(encoding.words) ? { kind: 'approve' } : ask(APPROVE_OR_CHANGE);
  if (intent === 'unclear' || (intent === 'reject' && !isRefusal(encoding.words)))
    return ask(APPROVE_OR_CHANGE);
  return { kind: intent };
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
  const isSure = (windows[0]?.intent?.new_request ?? 0) >= SURE_OF_AFRESH;
  return !isSure || isBare || leansOnThis || isDoubtful || isThin
    ? ask(CHANGE_OR_NEW)
    : { kind: 'new', brief };
}
