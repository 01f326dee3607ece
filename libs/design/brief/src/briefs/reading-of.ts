import type { Brief, Catalog } from '#design/contracts';
import type { Fields } from '#engine/contracts';
import { missingFields } from './needs.js';

const GUESSED = 'lettering_guessed';

/** Doubt that there are no words at all is only warned of, since nothing wrong would be printed. */
export const hasGuessedLettering = ({ requirements, warnings }: Brief): boolean =>
  requirements.text_content.length > 0 && warnings.some(({ code }) => code === GUESSED);

/** The brief once the person has said that its lettering is right. */
export const withoutGuess = (brief: Brief): Brief => ({
  ...brief,
  warnings: brief.warnings.filter(({ code }) => code !== GUESSED),
});

export const withGuess = (brief: Brief, detail: string): Brief => ({
  ...brief,
  warnings: [...withoutGuess(brief).warnings, { code: GUESSED, detail }],
});

/** A brief as a job's input, with what keeps the job from confirming itself. */
export const inputFor = (brief: Brief): Fields => ({
  brief,
  unsure: hasGuessedLettering(brief) ? ['text_content'] : [],
});

/** For `pali.requirements.analyzed`. */
export function analysisOf(brief: Brief, catalog: Catalog): Fields {
  const missing = missingFields(brief, catalog);
  const { subjects, style, product_type } = brief.requirements;
  return {
    is_complete: missing.length === 0,
    missing_fields: missing,
    subjects: subjects.map(({ name }) => name),
    style,
    product_type,
  };
}

/** A new style, or "try another", would change next to nothing while the last layout is held to. */
export function withLayoutFreed(brief: Brief): Brief {
  const { edit, requirements } = brief;
  const wantsAnother =
    edit && (edit.variation || edit.changed.includes('style')) && !edit.changed.includes('layout');
  return wantsAnother ? { ...brief, requirements: { ...requirements, layout: null } } : brief;
}
