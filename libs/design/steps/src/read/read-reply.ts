import { z } from 'zod';
import { readIntent } from '#ai/encoder';
import {
  AGAIN_OR_NEW,
  asking,
  askReader,
  BY_BUILT_IN,
  COURTEOUS,
  intentIn,
  isDecision,
  isOtherScript,
  KEPT,
  passesSafety,
  pickedMeaning,
  replyPrompt,
  saying,
  type Meaning,
} from '#ai/language';
import { analysisOf, inputFor } from '#design/brief';
import { catalog as catalogSchema, CATALOG_FILE } from '#design/contracts';
import {
  isPlainYes,
  offerIn,
  readReply,
  WHAT_TO_CHANGE,
  WHICH_VERSION,
  type DesignReply,
} from '#design/reader';
import { replyToRead, type ReplyReading } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { documentPrompt, replyForm, strayWords, type ReplyForm } from './model-reply.js';
import { orderIn } from './read-order.js';
import { ALREADY_SO, ShownDesign, type Edit } from './shown-design.js';

export const replyInput = replyToRead.extend({
  /** The reply was a list of operations, which left the design as it is. */
  changes_nothing: z.boolean().default(false),
});
type Reply = z.output<typeof replyInput>;

type Wanted = Exclude<DesignReply, { kind: 'new' | 'edit' }> | { kind: 'new' } | ({ kind: 'edit' } & Edit);
type By = Pick<ReplyReading, 'read_by' | 'warnings'>;

/** Reads a reply in a conversation about a design. */
export async function readDesignReply(
  reply: Reply,
  context: StepContext,
  settings: Settings,
): Promise<ReplyReading> {
  if (reply.changes_nothing) return { ...BY_BUILT_IN, ...ALREADY_SO };
  const offer = offerTakenBy(reply);
  const picked = offer === undefined ? pickedMeaning(reply) : undefined;
  if (picked?.intent === 'new_request') return newOrder(picked.message ?? reply.message, context, settings);
  if (picked?.intent === 'change')
    return { ...BY_BUILT_IN, ...asking(WHAT_TO_CHANGE), message: picked.message };
  // The job that asked has no result of its own, so the one to keep is shown again.
  if (picked === KEPT && reply.standing === 'closed' && reply.version_id !== null)
    return { ...BY_BUILT_IN, intent: 'go_back' };
  if (picked) return { ...BY_BUILT_IN, ...picked };

  const shown = await ShownDesign.of(reply.version_id, context, settings);
  if (!shown) return withoutDesign(reply, context, settings);
  const { wanted, ...by }: { wanted: Wanted } & By =
    offer === undefined
      ? await wantedIn(reply, shown, context, settings)
      : { wanted: await readReply(offer, shown.viewWith([]), shown.catalog), ...BY_BUILT_IN };
  if (wanted.kind === 'new') return newOrder(reply.message, context, settings);
  const meant = await meaningOf(wanted, reply, shown, by);
  const isIdle = meant.intent === 'none' && !isDecision(wanted.kind);
  const meaning =
    isIdle && !(await passesSafety({ texts: [reply.message] }, context))
      ? shown.forTheGate(reply.message, by)
      : meant;
  return { ...meaning, read_by: by.read_by, warnings: [...(by.warnings ?? []), ...(meaning.warnings ?? [])] };
}

/** The change that the open question offered, if the reply is a plain yes or its "Change it" button. */
function offerTakenBy({ asked, message }: Reply): string | undefined {
  return asked && (asked.picked === 'change' || isPlainYes(message)) ? offerIn(asked.question) : undefined;
}

async function newOrder(message: string, context: StepContext, settings: Settings): Promise<ReplyReading> {
  const { brief, read_by } = await orderIn(message, {}, context, settings);
  const analysis = analysisOf(brief, context.config.read(CATALOG_FILE, catalogSchema));
  return {
    intent: 'new_request',
    message,
    input: { ...inputFor(brief), base: null, read_by },
    analysis,
    read_by,
  };
}

async function withoutDesign(reply: Reply, context: StepContext, settings: Settings): Promise<ReplyReading> {
  const { intent, sure, ...by } = await intentIn(reply, settings, context);
  if (intent === 'courtesy') return { ...by, ...COURTEOUS };
  if (isDecision(intent)) return { ...by, intent };
  const mayMeanTheLast =
    reply.standing === 'interrupted' && (intent === 'unclear' || (intent === 'change' && sure));
  if (!mayMeanTheLast || !(await passesSafety({ texts: [reply.message] }, context)))
    return newOrder(reply.message, context, settings);
  return { ...by, ...asking(`There is no design to change yet. ${AGAIN_OR_NEW}`, ['again', 'new']) };
}

async function wantedIn(
  reply: Reply,
  shown: ShownDesign,
  context: StepContext,
  settings: Settings,
): Promise<{ wanted: Wanted } & By> {
  const builtIn = await builtInReading(reply, shown);
  if (isDecision(builtIn.kind)) return { wanted: builtIn, ...BY_BUILT_IN };
  const said = [reply.asked?.about ?? '', reply.message].join('\n');
  const { output, ...by } = await askReader(
    {
      instructions: 'prompts/image/editor.md',
      check: { texts: [said] },
      prompt: `${documentPrompt(shown.document)}\n\n${replyPrompt(reply)}`,
      schema: replyForm(said, shown.document, (operations) => shown.faultOf(operations)),
    },
    settings,
    context,
  );
  if (!output) return { wanted: builtIn, ...by };
  const wanted = await wantedBy(output, builtIn, reply, shown, said);
  // A model whose operations change nothing has missed a change that the built-in reader found.
  const isIdle = wanted.kind === 'edit' && wanted.wish === null && shown.isLeftAsItIs(wanted.operations);
  if (isIdle && builtIn.kind === 'edit') return { wanted: builtIn, ...BY_BUILT_IN };
  if (wanted.kind !== 'unclear') return { wanted, ...by };
  // The model's own words reach the customer only through the gate.
  const isSafe = await passesSafety({ texts: [wanted.question] }, context);
  return { wanted: isSafe ? wanted : { kind: 'unclear', question: WHAT_TO_CHANGE }, ...by };
}

async function builtInReading({ message, asked }: Reply, shown: ShownDesign): Promise<DesignReply> {
  // Earlier versions are loaded only when they may be meant, so the hundredth edit is as quick as the first.
  const first = await readReply(message, shown.viewWith([shown.brief]), shown.catalog);
  if (isDecision(first.kind) && isOtherScript(message))
    return { kind: 'unclear', question: 'Would you like to approve this design, or change something?' };
  const mayLookBack = first.kind === 'go_back' || first.kind === 'unclear';
  const alone = mayLookBack
    ? await readReply(
        message,
        shown.viewWith((await shown.earlier()).map(({ brief }) => brief)),
        shown.catalog,
      )
    : first;
  if (!asked || alone.kind !== 'unclear') return alone;
  // "The text" says nothing by itself, but it answers which part was to be bigger.
  const both = await readReply(`${asked.about} ${message}`, shown.viewWith([]), shown.catalog);
  return both.kind === 'edit' && both.notDone.length === 0 ? both : alone;
}

async function wantedBy(
  form: ReplyForm,
  builtIn: DesignReply,
  { message }: Reply,
  shown: ShownDesign,
  said: string,
): Promise<Wanted> {
  const { intent, operations, question } = form;
  if (intent === 'new_request') return { kind: 'new' };
  if (intent === 'unclear')
    return { kind: 'unclear', question: question?.trim() ? question : WHAT_TO_CHANGE };
  if (intent === 'go_back') {
    if (builtIn.kind === 'go_back') return builtIn;
    return { kind: 'go_back', version: (form.version ?? (await shown.earlier()).length) - 1 };
  }
  if (intent !== 'change') {
    // Where the two readers disagree on whether anything is to change, the person is asked.
    const question = 'Would you like to change something, or keep the design as it is?';
    const wantsChange = builtIn.kind === 'edit' || (await readIntent(message)).intent === 'change';
    return wantsChange ? { kind: 'unclear', question } : { kind: intent };
  }
  const wish = form.redraw && shown.hasDrawnPicture ? message : null;
  const notDone = form.not_done.map((part) => `I could not do this: “${part}”.`);
  if (operations.length === 0 && wish === null)
    return { kind: 'unclear', question: [...notDone, WHAT_TO_CHANGE].join(' ') };
  return {
    kind: 'edit',
    operations,
    wish,
    subjects: builtIn.kind === 'edit' ? builtIn.subjects : undefined,
    notDone,
    invents: strayWords(operations, said, shown.document).length > 0,
  };
}

async function meaningOf(
  wanted: Exclude<Wanted, { kind: 'new' }>,
  reply: Reply,
  shown: ShownDesign,
  by: By,
): Promise<Meaning> {
  switch (wanted.kind) {
    case 'approve': {
      // A bare "yes" answers the open question, which need not have been about approving. So does any consent to an offer.
      const question = reply.asked?.question;
      const isBare = !reply.message.trim().includes(' ');
      const answersOther =
        question !== undefined &&
        (offerIn(question) !== undefined || (isBare && !question.includes('approve')));
      return answersOther
        ? asking('Would you like to approve the design as it is?', ['approve', 'change', 'keep'])
        : { intent: 'approve' };
    }
    case 'reject':
      // "No" then answers the question, and does not turn the design down.
      return reply.asked ? KEPT : { intent: 'reject' };
    case 'courtesy':
      return reply.standing === 'presenting'
        ? saying('You are welcome! Confirm the design for the print file, or tell me what to change.')
        : COURTEOUS;
    case 'retry':
      return reply.standing === 'interrupted' ? { intent: 'retry' } : shown.variation(reply.message, by);
    case 'go_back': {
      const version = (await shown.earlier())[wanted.version];
      return version ? { intent: 'go_back', job_id: version.id } : asking(WHICH_VERSION);
    }
    case 'unclear':
      return asking(
        wanted.question,
        wanted.question.includes('approve')
          ? ['change', 'new', 'keep', 'approve']
          : ['change', 'new', 'keep'],
      );
    case 'edit':
      return shown.edited(wanted, reply.message, by);
  }
}
