import { z } from 'zod';
import { modelTable } from '#ai/contracts';
import { messageOf, questionDraft, type QuestionDraft } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { hasModel, timeLimitMs } from './roles.js';

/** The input of `gateway.word_question`. */
export const wordingRequest = z.object({
  question: questionDraft,
  /** What the person has said so far. */
  words: z.array(z.string()),
  /** Whether those words have been through the safety gate. */
  is_checked: z.boolean(),
});

/** Beyond the model's own time, for the gateway to say why it failed. */
const GRACE_MS = 3000;

/** The question as the gateway's model words it. Whatever goes wrong, the template is asked in its place. */
export async function wordedQuestion(
  request: z.infer<typeof wordingRequest>,
  settings: Settings,
  context: StepContext,
): Promise<QuestionDraft> {
  const table = context.config.read('models.yaml', modelTable);
  if (!hasModel('question', settings, table)) return request.question;
  try {
    const limitMs = timeLimitMs('question', table) + GRACE_MS;
    return await context.invoke('gateway.word_question', request, questionDraft, limitMs);
  } catch (error) {
    context.signal.throwIfAborted();
    return { ...request.question, wording_error: messageOf(error) };
  }
}
