import type { LanguageModelEntry } from '#ai/contracts';
import { messagesOf, type Completed, type Question } from './port.js';

// Both err on the high side: English runs to about four bytes a token.
const BYTES_PER_TOKEN = 2;
const TOKENS_PER_IMAGE = 2000;

export const tokensIn = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

export function estimateInputTokens(question: Question): number {
  const texts = [
    question.system ?? '',
    JSON.stringify(question.jsonSchema ?? ''),
    JSON.stringify(messagesOf(question)),
  ];
  return tokensIn(texts.join('')) + (question.images?.length ?? 0) * TOKENS_PER_IMAGE;
}

export const costOf = (usage: Completed['usage'], prices: LanguageModelEntry): number =>
  (usage.input_tokens * prices.input_usd + usage.output_tokens * prices.output_usd) / 1e6;

/** What to reserve before the call: the longest reply that the request allows. */
export const estimateCompletionCost = (question: Question, prices: LanguageModelEntry): number =>
  costOf(
    {
      input_tokens: estimateInputTokens(question),
      output_tokens: question.maxOutputTokens + prices.thinking_tokens,
    },
    prices,
  );
