import { z } from 'zod';
import { fence, instructionsFor, type LanguageModel } from '#ai/language';
import type { StepContext } from '#engine/runtime';

/** The share of the original that must come back. Synonyms lose some; an invented request loses most. */
const MIN_RECALL = 0.5;

/**
 * Why a translation cannot be trusted, if it cannot. The rules cannot read the original, so the model has to
 * put its English back into that language, in a call that does not show it the original.
 */
export async function doubtAbout(
  english: string,
  original: string,
  model: LanguageModel,
  context: StepContext,
): Promise<string | undefined> {
  const asking = { system: instructionsFor('translator', context), maxOutputTokens: 1000, repairs: 1 };
  const named = await model.object(z.object({ language: z.string().min(2).max(24) }), {
    ...asking,
    prompt: `${fence('text', original)}\nName the language of the text, in English.`,
  });
  if (named.kind === 'failed') return named.detail;
  const back = await model.object(z.object({ translation: z.string() }), {
    ...asking,
    prompt: `${fence('language', named.output.language)}\n${fence('text', english)}\nTranslate the text into that language.`,
  });
  if (back.kind === 'failed') return back.detail;
  return recall(original, back.output.translation) >= MIN_RECALL
    ? undefined
    : 'Translated back, that does not say what the request said.';
}

/** By runs of letters, since not every script has spaces and endings vary. */
function recall(original: string, echo: string): number {
  const length = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(original) ? 1 : 3;
  const runsIn = (text: string): Set<string> => {
    const words =
      text
        .normalize('NFKC')
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    return new Set(
      words.flatMap((word) =>
        Array.from({ length: word.length - length + 1 }, (_, at) => word.slice(at, at + length)),
      ),
    );
  };
  const [wanted, found] = [runsIn(original), runsIn(echo)];
  return [...wanted].filter((run) => found.has(run)).length / Math.max(1, wanted.size);
}
