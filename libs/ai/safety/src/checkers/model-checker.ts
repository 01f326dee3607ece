import { z } from 'zod';
import { consult, fence, instructionsFor, type LanguageModel } from '#ai/language';
import type { CallResult, Settings, StepContext } from '#engine/runtime';
import { category, harmLevel, type Concern } from '../policy/concern.js';
import type { Checker, Content, Report } from './checker.js';
import { completingConfig, piecesOf } from './hosted.js';

const verdict = z
  .object({
    category: z.enum([
      'none',
      ...category.exclude(['operator_list', 'unread_lettering']).options,
      'sexual_minors',
    ]),
    severity: z.int().min(0).max(4),
  })
  .refine(({ category, severity }) => category !== 'none' || severity <= 1, {
    error: 'a severity above 1 needs a category',
  });

/** Asks the language model that `roles.safety` names. */
export function modelChecker(settings: Settings): Checker {
  const completed = completingConfig(settings);
  return {
    name: 'language_model',
    async check(content, pinned) {
      const context = completed(pinned);
      const result = await consult('safety', settings, context, (model) => judge(model, content, context));
      if (result?.kind === 'failed') throw new Error(result.detail);
      return result?.output ?? null;
    },
  };
}

async function judge(
  model: LanguageModel,
  content: Content,
  context: StepContext,
): Promise<CallResult<Report | null>> {
  const pieces = await piecesOf(model.seesImages ? content : { ...content, images: [] }, context);
  const purpose = content.purpose === 'image' ? 'It asks for a printed design.' : 'It is for a written plan.';
  const results = await Promise.all(
    pieces.map(({ text, image }) =>
      model.object(verdict, {
        system: instructionsFor('safety', context),
        prompt:
          text === undefined
            ? 'Rate this picture.'
            : `${fence('material', text)}\nRate this text. ${purpose}`,
        images: image && [image],
        maxOutputTokens: 600,
      }),
    ),
  );
  const concerns: Concern[] = [];
  for (const result of results) {
    if (result.kind === 'failed') return result;
    concerns.push(...concernsIn(result.output));
  }
  const covered: Report['covered'] = model.seesImages
    ? ['text', 'lettering', 'images']
    : ['text', 'lettering'];
  return { kind: 'done', output: pieces.length > 0 ? { concerns, covered } : null };
}

function concernsIn({ category, severity: rating }: z.infer<typeof verdict>): Concern[] {
  const severity = harmLevel.options[rating - 1];
  const reason = "a language model's judgment";
  if (category === 'sexual_minors')
    return [{ category: 'sexual', severity: 'critical', reason, absolute: true }];
  return category === 'none' || severity === undefined ? [] : [{ category, severity, reason }];
}
