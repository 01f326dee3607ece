export { phraseFor, spellOut } from './briefs/description.js';
export { detailsOf } from './briefs/details.js';
export {
  hasField,
  judgeComplexity,
  missingFields,
  previewRequirements,
  type ComplexityJudgment,
} from './briefs/needs.js';
export { subjectsIn } from './briefs/given-subjects.js';
export { stated, withCharacter, withFields, withOrder } from './briefs/merge.js';
export * from './briefs/reading-of.js';
export { withWords } from './briefs/words.js';
export { isUnreadable, unreadWords, withTranslation } from './briefs/translation.js';
export { applyContext, understand, understandTagged, unwrapped } from './briefs/understand.js';
export { describingWords } from './english/describing-words.js';
export { mentions } from './english/mentions.js';
export { applyAnswer, type Answer } from './replies/answer.js';
export { GUESS_OPTIONS, optionsFor } from './replies/options.js';
export { choiceNamed, readValue } from './briefs/field-values.js';
export { keepSubjects, readSubject } from './briefs/given-subjects.js';
export { isDrawnName, namesOfDrawing } from './english/drawn-names.js';
export { isCommonWord, isEnglish, singular } from './english/lexicon.js';
export type { Span } from './english/tokens.js';
export { FONT_KINDS } from './printing/word-classes.js';
export { quotedPieces, type Piece } from './request/quotes.js';
export type { TaggedOrder } from './request/tagged-order.js';
export { withoutPrintTerms } from './request/sizes.js';
export { emptyRequirements } from './request/reading.js';
export { speaksOfWriting } from './request/lettering.js';
