import { DOCUMENT_LIMITS, operation, type Catalog } from '#design/contracts';
import { WRITES, type Clause } from './clauses.js';
import { EditPlan, Question, type Edit } from './edit-plan.js';
import { background, cloth, color, inks } from './edits/colors.js';
import { addArt, border, keepOnly, remove, swap } from './edits/content.js';
import { flip } from './edits/drawing.js';
import { move, restacked } from './edits/places.js';
import { bigger, smaller } from './edits/sizes.js';
import { curve, font, outline, shadow, spacing, tilt, worn } from './edits/type.js';
import { choose, placement, product, style, wish } from './edits/whole-design.js';
import { addText, append } from './edits/new-words.js';
import { capitals, respell, retype } from './edits/wording.js';
import { TAKES_TARGET } from './guards/accounting.js';
import { brokenPromise, checkPronoun } from './guards/kept.js';
import type { Knowledge } from './kinds.js';
import { offerIn } from './offers.js';
import { passagesSaying } from './passages.js';
import { WHAT_FIRST, WHAT_TO_CHANGE } from './questions.js';
import type { DesignReply, DesignView } from './reply.js';
import { findTarget } from './targets.js';

const cannot: Edit = ({ text }) => {
  throw new Question(
    `I cannot do this yet: “${text}”. Is there something else that you would like to change?`,
  );
};

/** By the action that the model gave a clause. */
const EDITS: Partial<Record<string, Edit>> = {
  ...{ respell, retype, addtext: addText, append, caps: capitals },
  ...{ addart: addArt, remove, only: keepOnly, swap, border },
  ...{ font, curve, spacing, tilt, outline, shadow, worn },
  ...{ color, inks, cloth, background },
  ...{ bigger, smaller, move },
  ...{ product, placement, style, choose },
  ...{ wish, flip, other: cannot },
};

/** What is respelled may turn out to be the drawing. */
function actionOf({ action, targets, values, other, text }: Clause, draft: EditPlan): string {
  if (action === 'swap' && values.length === 0 && /^(?:take (?:away|out|off)|remove|lose|drop)\b/i.test(text))
    return 'remove';
  const old = other ?? targets[0];
  const isDrawn =
    old !== undefined &&
    passagesSaying(old, draft.lines).length === 0 &&
    findTarget(old, draft)?.layers[0]?.kind === 'art';
  return action === 'respell' && isDrawn ? 'swap' : action;
}

/** Whether a clause changes what the design says or what it shows, if either. */
function contentOf({ action, targets: [phrase = ''] }: Clause, draft: EditPlan): 'words' | 'art' | undefined {
  if (action === 'remove') {
    const kind = findTarget(phrase, draft)?.layers[0]?.kind;
    return kind === 'text' || /\b(?:line|part|bit)$/i.test(phrase)
      ? 'words'
      : kind === 'art'
        ? kind
        : undefined;
  }
  return WRITES.test(action) ? 'words' : /^(?:swap|addart)$/.test(action) ? 'art' : undefined;
}

export const notSureOf = ({ text }: Clause): string =>
  `I am not sure what you mean by “${text}”. Could you say it another way?`;

/** Resolves a reply's clauses against the design. */
export function editOf(
  message: string,
  clauses: Clause[],
  view: DesignView,
  catalog: Catalog,
  known?: Knowledge,
): DesignReply {
  const draft = new EditPlan(view, catalog, clauses, known);
  const questions: string[] = [];
  // In "drop Summer, just the year", the second part only explains the first.
  const removes = clauses.some(({ action }) => action === 'remove');
  const asked = clauses.filter(({ action }) => action !== 'keep' && !(action === 'only' && removes));
  // Words that were not understood may bear on those that were, so nothing is done.
  const misread = asked.find((it) => it.isDoubted && !/^(?:vague|other|wish)$/.test(it.action));
  if (misread) return { kind: 'unclear', question: notSureOf(misread) };
  let unsettled: string[] = [];
  const [done, failed] = [new Set<string | undefined>(), new Map<string | undefined, string>()];
  for (const tagged of asked) {
    // After a clause that was not done, the next may still be about the same part, and not about everything.
    const clause =
      tagged.targets.length === 0 && TAKES_TARGET.test(tagged.action)
        ? { ...tagged, targets: unsettled }
        : tagged;
    unsettled = [];
    try {
      checkPronoun(clause, clauses[clauses.indexOf(tagged) - 1], draft);
      const edit = EDITS[actionOf(clause, draft)];
      if (!edit) throw new Question(WHAT_TO_CHANGE);
      edit(clause, draft);
      done.add(contentOf(clause, draft));
    } catch (error) {
      if (!(error instanceof Question)) throw error;
      // A yes would take the offer alone, and lose the rest of the reply.
      if (asked.length > 1 && offerIn(error.message)) return { kind: 'unclear', question: notSureOf(clause) };
      // "Red, but only the handle" narrows the change beside it, and a clause about two parts may be half done.
      if (clause.action === 'only' || clause.targets.length > 1)
        return { kind: 'unclear', question: error.message };
      // What cannot be found to be removed may be what the reply has just asked for, and now takes back.
      if (clause.action === 'remove' && done.has('art')) return { kind: 'unclear', question: error.message };
      unsettled = clause.targets;
      if (clause.values.length + clause.targets.length > 0)
        failed.set(contentOf(clause, draft), error.message);
      // "I don't like it, make it blue" needs no question.
      if (clause.action !== 'vague' || asked.every(({ action }) => action === 'vague'))
        questions.push(error.message);
    }
  }
  // Half of a change to the words, or to the drawing, leaves something that nobody asked for.
  const [, halved] = [...failed].find(([content]) => content && done.has(content)) ?? [];
  if (halved) return { kind: 'unclear', question: `I have changed nothing yet. ${halved}` };
  draft.finish.unshift(...restacked(draft));
  // Boxes are worked out from the layout as it stands, and would be wrong in a new one.
  const boxed = draft.finish.filter((it) => it.op === 'set' && it.box);
  if (boxed.length > 0 && Object.keys(draft.layout).length > 0) {
    draft.finish.splice(0, Infinity, ...draft.finish.filter((it) => !boxed.includes(it)));
    questions.push('I laid the design out again first. Does anything still need to be moved or resized?');
  }

  const operations = draft.operations();
  if (operations.length > DOCUMENT_LIMITS.operations || !operation.array().safeParse(operations).success)
    return { kind: 'unclear', question: WHAT_FIRST };
  if (operations.length + draft.wishes.length === 0) {
    const idle =
      asked.length > 0 ? 'The design is like that already. What would you like to change?' : WHAT_TO_CHANGE;
    return { kind: 'unclear', question: questions[0] ?? idle };
  }
  const broken = brokenPromise(clauses, operations, draft);
  if (broken) return { kind: 'unclear', question: broken };
  // An image model gets the whole message when all of it is meant for the picture.
  const wishes =
    operations.length === 0 && questions.length === 0 ? [message.trim()] : [...new Set(draft.wishes)];
  return {
    kind: 'edit',
    operations,
    wish: wishes.join('; ') || null,
    ...(draft.subjects && { subjects: draft.subjects }),
    notDone: [...new Set(questions)],
  };
}
