export { fence, FENCE_RULE } from './fence.js';
export { languageModelFor } from './language-model-for.js';
export type { LanguageModel, Prompt } from './language-model.js';
export * from './stages/documents.js';
export * from './stages/stage.js';
export * from './roles/consult.js';
export * from './roles/roles.js';
export * from './roles/tool-loop.js';
export * from './roles/worded-question.js';
