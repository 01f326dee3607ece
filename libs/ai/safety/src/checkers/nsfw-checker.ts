import type { LocalModels } from '#ai/local-models';
import type { Concern } from '../policy/concern.js';
import { readSafetyConfig } from '../policy/safety-config.js';
import { severityAt, type Checker } from './checker.js';

/** Looks for explicit pictures with NSFWJS. It knows no other kind of harm. */
export function nsfwChecker(models: LocalModels): Checker {
  return {
    name: 'nsfw',
    async check({ images }, context) {
      if (images.length === 0 || !models.has('nsfw')) return null;
      const thresholds = readSafetyConfig(context.config).thresholds.nsfw;
      const concerns: Concern[] = [];
      for (const id of images) {
        const { porn, hentai } = await models.classifyNsfw((await context.readArtifact(id)).bytes);
        const severity = severityAt(porn + hentai, thresholds);
        if (severity)
          concerns.push({ category: 'sexual', severity, reason: 'a picture that looks explicit' });
      }
      return { concerns, covered: ['images'] };
    },
  };
}
