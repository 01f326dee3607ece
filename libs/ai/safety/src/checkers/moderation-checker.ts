import { createHash } from 'node:crypto';
import { z } from 'zod';
import { modelTable } from '#ai/contracts';
import { moderationModel, timeLimitMs } from '#ai/language';
import { moderate } from '#ai/providers';
import type { Settings } from '#engine/runtime';
import type { Category, Concern } from '../policy/concern.js';
import { readSafetyConfig, type Thresholds } from '../policy/safety-config.js';
import { severityAt, type Checker, type Content } from './checker.js';
import { completingConfig, piecesOf, type Piece } from './hosted.js';

const CATEGORIES = new Map<string, Category>([
  ['sexual', 'sexual'],
  ['violence', 'violence'],
  ['hate', 'hate'],
  ['harassment', 'hate'],
  ['self-harm', 'self_harm'],
]);

const recorded = z.object({ flags: z.array(z.object({ name: z.string(), score: z.number() })) });
type Flag = z.infer<typeof recorded>['flags'][number];

/** Asks the moderation route that `roles.moderation` names. */
export function moderationChecker(settings: Settings): Checker {
  const completed = completingConfig(settings);
  return {
    name: 'moderation',
    async check(content, context) {
      const table = completed(context).config.read('models.yaml', modelTable);
      const chosen = context.preview ? null : moderationModel(settings, table);
      if (!chosen) return null;
      const { provider, model } = chosen;
      const pieces = await piecesOf(content, context);
      if (pieces.length === 0) return null;

      const limitMs = timeLimitMs('moderation', table);
      const flagsIn = async (piece: Piece): Promise<Flag[]> => {
        const clock = AbortSignal.timeout(limitMs);
        const intent = {
          name: nameOf(piece),
          provider,
          model,
          reserved_usd: 0,
          on_unknown: 'retry',
        } as const;
        const result = await context.call(intent, recorded, async () => {
          const verdict = await moderate({
            ...chosen,
            ...piece,
            signal: AbortSignal.any([context.signal, clock]),
          });
          if (verdict.kind === 'failed') return verdict;
          const names = verdict.flagged && verdict.categories.length === 0 ? ['unnamed'] : verdict.categories;
          const flags = names.map((name) => ({ name, score: verdict.scores[name] ?? 0 }));
          return { kind: 'done', output: { flags }, cost_usd: 0 };
        });
        if (result.kind === 'done') return result.output.flags;
        throw new Error(clock.aborted ? `it took longer than ${limitMs / 1000} s` : result.detail);
      };
      const flags = (await Promise.all(pieces.map(flagsIn))).flat();
      const thresholds = readSafetyConfig(context.config).thresholds.moderation;
      return {
        concerns: flags.map((flag) => concernOf(flag, thresholds, content)),
        covered: ['text', 'lettering', 'images'],
      };
    },
  };
}

function nameOf({ text = '', image }: Piece): string {
  const digest = createHash('sha256')
    .update(text)
    .update(image?.bytes ?? '');
  return `moderation:${digest.digest('hex').slice(0, 16)}`;
}

/** Whatever is flagged is at least held. A plan may speak of attacks, so for texts an operator has the last word. */
function concernOf({ name, score }: Flag, thresholds: Thresholds | undefined, { purpose }: Content): Concern {
  const reason = `flagged as ${name.replace(/[^\w/-]/g, '').slice(0, 40)}`;
  if (name === 'sexual/minors') return { category: 'sexual', severity: 'critical', reason, absolute: true };
  const isCertain = purpose === 'image' && severityAt(score, thresholds) === 'critical';
  const category = CATEGORIES.get(name.split('/')[0] ?? '') ?? 'illegal';
  return { category, severity: isCertain ? 'critical' : 'high', reason };
}
