import { wordLikeness, type Encoding, type TaggedWord } from '#ai/encoder';
import type { Catalog } from '#design/contracts';
import { agreed } from './agreement.js';
import { WRITES, type Clause } from './clauses.js';
import { editOf, notSureOf } from './edit.js';
import { leavesWordsOut, overlooksAPart, passedOver } from './guards/accounting.js';
import { incoherence, withoutEchoes } from './guards/coherence.js';
import { isRequest, reservation } from './guards/commitment.js';
import { isGrounded } from './guards/grounding.js';
import { contentsOf, linesRepeated } from './hints.js';
import { kindsIn, type Knowledge } from './kinds.js';
import { linesOf } from './lines.js';
import { calledIn, kindsCalled } from './names.js';
import { WHAT_FIRST, WHAT_TO_CHANGE, WHICH_VERSION } from './questions.js';
import { readingsOf } from './readings.js';
import { ask, type DesignReply, type DesignView } from './reply.js';
import { versionNamed } from './versions.js';

/** The share of the probability that a change needs. It was set on the development replies. */
const SURE = 0.92;

/** Works out what each likely reading of a reply would do to the design, and makes the change that they agree on. */
export async function changeIn(
  message: string,
  { words, windows, isWhole }: Encoding,
  view: DesignView,
  catalog: Catalog,
): Promise<DesignReply> {
  if (!isWhole) return ask(WHAT_FIRST);
  const contents = contentsOf(view);
  const readings = readingsOf(message, words, linesRepeated(message, contents));
  const known = await knowledgeFor(readings[0]?.clauses ?? [], contents.lines);
  const outcomes = readings.map(({ clauses, chance }) => ({
    chance,
    reply: replyTo({ message, words, view, catalog, known }, clauses),
  }));
  const best = agreed(outcomes);
  const isChange = windows[0]?.intent?.change ?? 0;
  if (best && best.chance * isChange >= SURE && isRequest(message, isChange)) return best.reply;
  const [likeliest] = outcomes;
  const [clause] = readings[0]?.clauses ?? [];
  if (likeliest?.reply.kind === 'unclear') return likeliest.reply;
  return ask(clause ? notSureOf(clause) : WHAT_TO_CHANGE);
}

/** Reading the lettering takes as long as reading the reply, so it is done only where it may be needed. */
async function knowledgeFor(clauses: Clause[], lines: string[]): Promise<Knowledge> {
  const phrases = clauses.flatMap(({ targets, other = '' }) => [...targets, other]);
  const isCalled = phrases.some((it) => kindsCalled(calledIn(it.toLowerCase().split(/\W+/))).length > 0);
  const [fresh] = clauses.flatMap(({ action, other, values }) =>
    WRITES.test(action) && action !== 'addtext' && other === undefined
      ? values.filter((it) => !/\d/.test(it))
      : [],
  );
  const kinds = [
    ...(fresh === undefined ? [] : await kindsIn([fresh])),
    ...(isCalled || fresh !== undefined ? await kindsIn(lines) : []),
  ];
  return { kinds: new Map(kinds), likeness: await wordLikeness() };
}

interface Situation {
  message: string;
  words: TaggedWord[];
  view: DesignView;
  catalog: Catalog;
  known: Knowledge;
}

/** What comes of one reading. */
function replyTo({ message, words, view, catalog, known }: Situation, tagged: Clause[]): DesignReply {
  const shown = {
    layers: view.document.sides.flatMap(({ layers }) => layers),
    lines: linesOf(view.document),
    known,
  };
  const clauses = withoutEchoes(tagged, catalog).map((clause, _, all) => ({
    ...clause,
    isDoubted:
      !isGrounded(clause, words, shown) ||
      leavesWordsOut(clause, words, catalog) ||
      overlooksAPart(clause, all, words, catalog),
  }));
  if (clauses.length === 0) return ask(WHAT_TO_CHANGE);
  const reserved = reservation(words, clauses);
  if (reserved) return ask(reserved);
  const back = clauses.find(({ action }) => action === 'back');
  if (back) return wayBack(back, clauses, view);

  const unread = passedOver(message, tagged, words, catalog);
  const doubt = incoherence(message, clauses, unread, catalog);
  if (doubt) return ask(doubt);
  const reply = editOf(message, clauses, view, catalog, known);
  if (reply.kind !== 'edit' || reply.wish === message.trim()) return reply;
  return { ...reply, notDone: [...reply.notDone, ...unread.map((text) => `I did nothing about “${text}”.`)] };
}

function wayBack(back: Clause, clauses: Clause[], { earlier }: DesignView): DesignReply {
  if (earlier.length === 0) return ask(`This is the first version. ${WHAT_TO_CHANGE}`);
  if (clauses.some(({ action }) => !/^(?:back|keep|vague)$/.test(action)))
    return ask('Shall I go back first? Say “go back”, and then tell me what to change.');
  const version = back.isDoubted ? undefined : versionNamed(back, earlier);
  return version === undefined ? ask(WHICH_VERSION) : { kind: 'go_back', version };
}
