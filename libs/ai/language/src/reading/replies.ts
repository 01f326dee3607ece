import { z } from 'zod';
import { readIntent, type Intent, type IntentReading } from '#ai/encoder';
import { replyToRead, type QuestionOption, type ReplyReading, type ReplyToRead } from '#engine/contracts';
import { defineAction, done, type Action, type Settings, type StepContext } from '#engine/runtime';
import { fence } from '../fence.js';
import { askReader, BY_BUILT_IN, passesSafety } from './ask-reader.js';

/** What a reply means, apart from who read it. */
export type Meaning = Omit<ReplyReading, 'read_by'>;

const LABELS = {
  change: 'Change it',
  new: 'Start a new one',
  keep: 'Keep it as it is',
  approve: 'Approve it',
  again: 'Try again',
};

export const saying = (say: string): Meaning => ({ intent: 'none', say });
export const COURTEOUS = saying('You are welcome! I am here if you need anything else.');
export const KEPT = saying('I have left it as it is.');

export function asking(content: string, choices: (keyof typeof LABELS)[] = []): Meaning {
  const options = choices.map((value): QuestionOption => ({ value, label: LABELS[value] }));
  const field = choices.length > 0 ? 'intent' : 'change';
  return {
    intent: 'none',
    question: { field, content, selector_id: null, missing_fields: [field], options },
  };
}

export const isDecision = (intent: string): intent is 'approve' | 'run' | 'reject' | 'courtesy' | 'retry' =>
  ['approve', 'run', 'reject', 'courtesy', 'retry'].includes(intent);

/** The built-in reader learned English. In another script it can be sure of a decision, and wrong. */
export const isOtherScript = (message: string): boolean => /(?!\p{Script=Latin})\p{L}/u.test(message);

export const modelIntent = z.enum([
  'approve',
  'run',
  'reject',
  'courtesy',
  'retry',
  'change',
  'new_request',
  'unclear',
]);

const STANDINGS: Record<ReplyToRead['standing'], string> = {
  presenting: 'A result waits for their word.',
  completed: 'The work is finished.',
  interrupted: 'The work failed or was stopped before it was finished.',
  closed: 'The last request was refused or set aside.',
};

/** The reply in its setting, for a language model. */
export const replyPrompt = ({ message, standing, asked }: ReplyToRead): string =>
  [
    STANDINGS[standing],
    ...(asked ? [fence('earlier reply', asked.about), fence('our question about it', asked.question)] : []),
    fence('reply', message),
  ].join('\n\n');

/** An intent is plain from the start of a message, and a plan's reply may be a hundred pages long. */
const MOST_CHARACTERS = 4000;

/** A plain yes, no, thanks or try again needs no language model. */
export async function intentIn(
  reply: ReplyToRead,
  settings: Settings,
  context: StepContext,
): Promise<IntentReading & Pick<ReplyReading, 'read_by' | 'warnings'>> {
  const read = await readIntent(reply.message);
  const builtIn: IntentReading =
    isDecision(read.intent) && isOtherScript(reply.message) ? { intent: 'unclear', sure: false } : read;
  if (isDecision(builtIn.intent) || reply.message.length > MOST_CHARACTERS)
    return { ...builtIn, ...BY_BUILT_IN };
  const { output, ...by } = await askReader(
    {
      instructions: 'prompts/intent.md',
      check: { texts: [reply.message, reply.asked?.about ?? ''], purpose: 'text' },
      prompt: replyPrompt(reply),
      schema: z.object({ intent: modelIntent, sure: z.boolean() }),
    },
    settings,
    context,
  );
  if (!output) return { ...builtIn, ...by };
  // Where the two readers disagree on whether anything is to change, the person is asked.
  const isDoubtful =
    isDecision(output.intent) &&
    (!output.sure || (builtIn.intent === 'change' && builtIn.sure && !isOtherScript(reply.message)));
  return { ...(isDoubtful ? { intent: 'unclear', sure: false } : output), ...by };
}

/** What an option of a question about an earlier reply means. Each dialogue fills in a new job's input. */
export function pickedMeaning({ asked }: ReplyToRead): Meaning | undefined {
  const meanings: Record<string, Meaning> = {
    keep: KEPT,
    approve: { intent: 'approve' },
    again: { intent: 'retry' },
    change: { intent: 'change', message: asked?.about },
    new: { intent: 'new_request', message: asked?.about },
  };
  return meanings[asked?.picked ?? ''];
}

export const AGAIN_OR_NEW = 'Shall I try your last request again, or start a new one from this message?';

function meaningOf(intent: Intent, sure: boolean, { standing, version_id }: ReplyToRead): Meaning {
  const isOver = standing === 'interrupted' || standing === 'closed';
  if (intent === 'courtesy') return COURTEOUS;
  if (intent === 'approve' || intent === 'run' || intent === 'reject') return { intent };
  if (intent === 'retry') return { intent: isOver ? 'retry' : 'change' };
  if (!isOver) {
    if (intent !== 'unclear') return { intent: 'change' };
    return standing === 'presenting'
      ? asking('Is that a change to make, or do you approve it as it is?', ['change', 'approve', 'keep'])
      : asking('Is that a change to make?', ['change', 'keep']);
  }
  const hasGoal = standing === 'interrupted' || version_id !== null;
  if (intent === 'change' && sure && hasGoal) return { intent };
  if (standing === 'closed' || intent === 'new_request') return { intent: 'new_request' };
  return asking(AGAIN_OR_NEW, ['again', 'new', 'change']);
}

/** Reads a reply to a pipeline that takes messages as they are. */
export const readIntentAction = (settings: Settings): Action =>
  defineAction('read_intent', replyToRead, async (reply, context) => {
    const picked = pickedMeaning(reply);
    if (picked) return done({ ...picked, ...BY_BUILT_IN });
    const { intent, sure, ...by } = await intentIn(reply, settings, context);
    const meaning = meaningOf(intent, sure, reply);
    // What is not safe gets no question, but a job whose gate blocks or holds it.
    const isUnsafe =
      meaning.question && !(await passesSafety({ texts: [reply.message], purpose: 'text' }, context));
    return done({ ...(isUnsafe ? { intent: 'change' } : meaning), ...by });
  });
