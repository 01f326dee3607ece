import { z } from 'zod';
import { missingFields } from '#brief';
import { brief, catalog as catalogSchema, CATALOG_FILE, type StepOutcome } from '#contracts';
import { ask, done, type StepContext } from '#runtime';
import { questionAboutEdit, questionFor } from './questions.js';

export const checkInput = z.object({ brief });

/** The first gate: is there something to draw, and is it clear what an edit wants? */
export function checkContext({ brief }: z.output<typeof checkInput>, context: StepContext): StepOutcome {
  const catalog = context.config.read(CATALOG_FILE, catalogSchema);
  const missing = missingFields(brief, catalog);
  const isUnclear = brief.edit?.unclear !== undefined;
  const lacksSubject = missing.includes('subject');

  if (context.mayAsk && isUnclear) return ask(questionAboutEdit(brief, catalog));
  if (context.mayAsk && lacksSubject) return ask(questionFor('subject', missing, brief, catalog));
  // The quick method asks nothing later, and "a quick sketch of our mascot" has no subject without this.
  const standIn = missing.find((field) => field === 'character' || field === 'reference_image');
  if (context.mayAsk && standIn && brief.requirements.complexity === 'simple')
    return ask(questionFor(standIn, missing, brief, catalog));
  return done({ is_sufficient: !isUnclear && !lacksSubject, missing_fields: missing });
}
