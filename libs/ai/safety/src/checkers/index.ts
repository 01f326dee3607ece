import { localModels } from '#ai/local-models';
import type { Settings } from '#engine/runtime';
import type { Checker } from './checker.js';
import { classifierChecker } from './classifier-checker.js';
import { embeddingsChecker } from './embeddings-checker.js';
import { modelChecker } from './model-checker.js';
import { moderationChecker } from './moderation-checker.js';
import { nsfwChecker } from './nsfw-checker.js';
import { rulesChecker } from './rules-checker.js';

export function safetyCheckers(settings: Settings): Checker[] {
  const models = localModels(settings);
  return [
    rulesChecker,
    classifierChecker(),
    embeddingsChecker(models),
    nsfwChecker(models),
    moderationChecker(settings),
    modelChecker(settings),
  ];
}
