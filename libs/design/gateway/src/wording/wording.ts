import type { QuestionDraft } from '#engine/contracts';

const MAX_LENGTH = 240;

/** A question in English has to touch on its field, or the answer would be filed under the wrong one. */
const TOPICS = new Map([
  ['subject', /\bwhat\b.*\b(show|depict|feature|subject|draw|picture|see|on (it|the|your))/i],
  ['product_type', /\b(product|item|go(ing)? on|print(ed)? on|put .*\bon|where)\b/i],
  ['style', /\b(style|look|aesthetic)s?\b/i],
  ['dimensions', /\b(shape|size|ratio|format|orientation|dimensions)\b/i],
  ['character', /\b(character|mascot)\b/i],
  ['mood', /\b(mood|feel(ing)?|tone|vibe|atmosphere)\b/i],
  ['colors', /\b(colou?rs?|palette)\b/i],
  ['reference_image', /\b(upload|share|send|attach)\b/i],
  ['text_content', /\b(say|lettering|text|word(s|ing)|slogan)\b/i],
  ['complexity', /\b(quick|draft|fast)\b/i],
]);

/** Why a model's wording cannot be shown to the person, if it cannot. */
export function faultInWording(text: string, field: string, isForeign: boolean): string | undefined {
  if (text.length > MAX_LENGTH || text.includes('\n'))
    return `keep it to one line of ${MAX_LENGTH} characters`;
  if (!/^[^?？؟]{4,}[?？؟]$/.test(text)) return 'write exactly one question, ending in a question mark';
  if (/[<>[\]{}]|:\/\/|www\./.test(text)) return 'use plain words, with no link or markup';
  if (!isForeign && !(TOPICS.get(field) ?? /\bchange\b/i).test(text))
    return 'ask for the same thing as the standard question';
  return undefined;
}

/** The template's advice on how to answer stays. Nothing can check another language, so there all of it does. */
export function withWording(question: QuestionDraft, text: string, isForeign: boolean): QuestionDraft {
  const advice = isForeign ? `(${question.content})` : /\? (.+)$/s.exec(question.content)?.[1];
  return { ...question, content: advice ? `${text} ${advice}` : text };
}
