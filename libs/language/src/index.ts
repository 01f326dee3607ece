export { fence, FENCE_RULE } from './fence.js';
export { languageModelFor } from './language-model-for.js';
export type { LanguageModel, Prompt } from './language-model.js';
