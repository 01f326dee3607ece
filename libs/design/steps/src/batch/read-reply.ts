import { replyReading, type ReplyReading, type ReplyToRead } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';

const HOW_TO_CHANGE =
  'A batch is changed through its rows: correct a row, or send the sheet again, and only what differs is redone. To change how they all look, edit the design and fill that.';

/** Words can approve, reject or resume a batch. They cannot change it. */
export async function readBatchReply(reply: ReplyToRead, context: StepContext): Promise<ReplyReading> {
  const reading = await context.invoke('prompt.read_intent', reply, replyReading);
  const isChange = reading.intent === 'change' || reading.intent === 'new_request';
  return isChange ? { read_by: reading.read_by, intent: 'none', say: HOW_TO_CHANGE } : reading;
}
