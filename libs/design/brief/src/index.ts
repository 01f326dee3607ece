export { hexOf } from './briefs/colors.js';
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
export { withCharacter, withFields } from './briefs/merge.js';
export { isUnreadable, unreadWords, withTranslation } from './briefs/translation.js';
export { applyContext, understand } from './briefs/understand.js';
export { describingWords } from './language/describing-words.js';
export { mentions } from './language/mentions.js';
export { applyAnswer, type Answer } from './replies/answer.js';
export { CHANGE_FIELD, INTENT_FIELD, optionsFor } from './replies/options.js';
export { interpretReply, mayLookBack, type Reply } from './replies/reply.js';
