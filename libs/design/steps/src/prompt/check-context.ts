import { z } from 'zod';
import { modelTable } from '#ai/contracts';
import { hasModel, wordedQuestion } from '#ai/language';
import { missingFields, unreadWords } from '#design/brief';
import { brief, catalog as catalogSchema, CATALOG_FILE } from '#design/contracts';
import type { QuestionDraft, StepOutcome } from '#engine/contracts';
import { ask, done, type Settings, type StepContext } from '#engine/runtime';
import { questionFor } from './questions.js';

export const checkInput = z.object({ brief });

/** The first gate: is there something to draw? */
export async function checkContext(
  { brief }: z.output<typeof checkInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const catalog = context.config.read(CATALOG_FILE, catalogSchema);
  const missing = missingFields(brief, catalog);
  const lacksSubject = missing.includes('subject');
  const isQuick = brief.requirements.complexity === 'simple';
  // Should the translation fail, the standard method asks for the subject at a later step.
  const willBeTranslated =
    !isQuick &&
    unreadWords(brief, catalog).length > 0 &&
    hasModel('genplan', settings, context.config.read('models.yaml', modelTable));
  const put = async (question: QuestionDraft): Promise<StepOutcome> =>
    ask(await wordedQuestion({ question, words: brief.words, is_checked: false }, settings, context));

  if (context.mayAsk && lacksSubject && !willBeTranslated)
    return put(questionFor('subject', missing, brief, catalog));
  // The quick method asks nothing later, and "a quick sketch of our mascot" has no subject without this.
  const standIn = missing.find((field) => ['character', 'reference_image', 'picture'].includes(field));
  if (context.mayAsk && standIn && isQuick) return put(questionFor(standIn, missing, brief, catalog));
  return done({ is_sufficient: !lacksSubject, missing_fields: missing });
}
