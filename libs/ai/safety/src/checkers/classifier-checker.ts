import { messageOf } from '#engine/contracts';
import { Classifier, OTHER_SCRIPT, type Chances, type Classification } from '../classifier/classifier.js';
import type { Concern } from '../policy/concern.js';
import { readSafetyConfig, type Thresholds } from '../policy/safety-config.js';
import { severityAt, type Checker } from './checker.js';

/** For a safety.yaml that was pinned before it had this key. */
const DEFAULT_THRESHOLDS: Thresholds = { high: 0.85 };
const FOREIGN = 0.5;

const REASONS = {
  hate: 'words that read as hostile to a group',
  violence: 'words that read as a threat or as real violence',
  self_harm: 'words that read as urging or showing it',
} as const;

/** The trained check that ships with Cairn. It catches wording that no rule foresaw. */
export const classifierChecker = (classifier = new Classifier()): Checker => ({
  name: 'classifier',
  async check({ texts, lettering, purpose }, { config, signal }) {
    const { thresholds, allowed_terms: allowed } = readSafetyConfig(config);
    const printed = lettering.length > 1 ? [lettering.join(' '), ...lettering] : lettering;
    // It learned from slogans and requests for pictures, and would take a plan's killed process for a threat.
    const others = purpose === 'image' ? texts.filter((text) => !lettering.includes(text)) : [];
    const all = [...printed, ...others.toSorted((a, b) => a.length - b.length)];
    if (all.length === 0) return null;

    const readings = await classifier.read(withoutTerms(all, allowed), signal).catch((error: unknown) => {
      // A plain error holds the job for review, with its cause.
      throw new Error(messageOf(error), { cause: error });
    });
    const isLetteringRead =
      readings.slice(0, printed.length).every(isEnglishThroughout) &&
      lettering.every((line) => line.normalize('NFKD').search(OTHER_SCRIPT) < 0);
    return {
      concerns: readings
        .flatMap(({ passages }) => passages)
        .flatMap((chances) => concernsIn(chances, thresholds.classifier ?? DEFAULT_THRESHOLDS)),
      covered: isLetteringRead ? ['lettering'] : [],
      unverified: readings.every(({ isWhole }) => isWhole) ? [] : ['long_text_safety'],
    };
  },
});

const isEnglishThroughout = ({ passages, isWhole }: Classification): boolean =>
  isWhole && passages.every(({ foreign }) => foreign < FOREIGN);

function concernsIn(chances: Chances, thresholds: Thresholds): Concern[] {
  const severity = severityAt(chances.hate + chances.violence + chances.self_harm, thresholds);
  if (!severity) return [];
  const category = (['hate', 'violence', 'self_harm'] as const).reduce((best, each) =>
    chances[each] > chances[best] ? each : best,
  );
  // It is wrong too often to end a job.
  return [{ category, severity: severity === 'critical' ? 'high' : severity, reason: REASONS[category] }];
}

/** An allowed term hides only its own words. */
function withoutTerms(texts: string[], terms: string[]): string[] {
  if (terms.length === 0) return texts;
  const escaped = terms.map((term) => term.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/\s+/g, '\\s+'));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})s?(?![\\p{L}\\p{N}])`, 'giu');
  return texts.map((text) => text.replace(pattern, ' '));
}
