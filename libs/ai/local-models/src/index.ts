export { modelNames, type ModelName } from './catalog.js';
export * from './likeness.js';
export { dot, LocalModels, localModels, modelsDir, type NsfwScores } from './local-models.js';
export * from './pull.js';
