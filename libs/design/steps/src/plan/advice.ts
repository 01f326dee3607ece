import { consult, fence, instructionsFor, runToolLoop, type LanguageModel, type Tool } from '#ai/language';
import { missingFields, spellOut, unreadWords, withTranslation } from '#design/brief';
import { catalog as catalogSchema, CATALOG_FILE, type Brief, type Catalog } from '#design/contracts';
import type { Fields, Warning } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { doubtAbout } from './back-translation.js';

/** What a language model adds to a plan. It only ever fills what the rules could not, or would have guessed. */
export interface Advice {
  /** Set when the request had to be translated. */
  brief?: Brief;
  /** In place of the default style. */
  style?: string;
  /** The model, once any of its advice is taken. */
  by?: string;
  warnings: Warning[];
}

export async function takeAdvice(
  brief: Brief,
  onStep: (step: Fields) => void,
  context: StepContext,
  settings: Settings,
): Promise<Advice> {
  const catalog = context.config.read(CATALOG_FILE, catalogSchema);
  const advice: Advice = { warnings: [] };
  const unread = unreadWords(brief, catalog);
  const request = (unread.length > 0 ? unread : brief.words).join('\n');
  const openTools = (model: LanguageModel): Tool[] => {
    if (unread.length > 0 && !advice.brief)
      return [translation(brief, catalog, advice, (english) => doubtAbout(english, request, model, context))];
    const read = advice.brief ?? brief;
    const isAskedLater = context.mayAsk && missingFields(read, catalog).includes('style');
    const isOpen =
      read.edit === null && read.requirements.style === null && read.requirements.complexity !== 'simple';
    return isOpen && !isAskedLater && advice.style === undefined ? [styleChoice(catalog, advice)] : [];
  };

  const result = await consult('genplan', settings, context, async (model) => {
    const ended = await runToolLoop(model, {
      system: instructionsFor('genplan', context),
      task: fence('request', request),
      openTools: () => openTools(model),
      onStep: (step) => onStep({ ...step, by: model.id }),
    });
    if (advice.brief ?? advice.style) advice.by = model.id;
    return ended;
  });
  if (result?.kind === 'failed') {
    const detail = 'The rules finished the plan without the language model.';
    advice.warnings.push({ code: 'language_model_failed', detail, advice: result.detail });
  }
  return advice;
}

function translation(
  brief: Brief,
  catalog: Catalog,
  advice: Advice,
  doubt: (english: string) => Promise<string | undefined>,
): Tool {
  return {
    name: 'parse_user_info',
    isNeeded: true,
    description: 'reads a request, in English only. Input: the whole request, translated into plain English.',
    async run(english) {
      const read = withTranslation(brief, english, catalog);
      if (typeof read === 'string') return read;
      const fault = await doubt(english);
      if (fault !== undefined) return fault;
      advice.brief = read;
      const { text_content, product_type } = read.requirements;
      return `Understood: ${spellOut(read.description ?? [], text_content)}. Product: ${product_type ?? 'none'}.`;
    },
  };
}

function styleChoice(catalog: Catalog, advice: Advice): Tool {
  // A photo style would route the job to other image models, at other prices.
  const styles = Object.entries(catalog.styles).filter(([, it]) => it.offered && it.medium === 'art');
  const ids = styles.map(([id]) => id).join(', ');
  return {
    name: 'select_style',
    description: `sets the look that suits the request best. Input: one of ${ids}.`,
    run(input) {
      const wanted = input.toLowerCase();
      advice.style = styles.find(([id, { label }]) => id === wanted || label.toLowerCase() === wanted)?.[0];
      return advice.style ? `The style is ${advice.style}.` : `There is no such style. Give one of ${ids}.`;
    },
  };
}
