import { harmlessPhrases } from './common.js';
import { hateRules } from './hate.js';
import { illegalRules } from './illegal.js';
import { privacyRules } from './privacy.js';
import type { Rule } from './rule.js';
import { selfHarmRules } from './self-harm.js';
import { sexualRules } from './sexual.js';
import { trademarkRules } from './trademark.js';
import { violenceRules } from './violence.js';

export { harmlessPhrases };

export const rules: Rule[] = [
  ...sexualRules,
  ...violenceRules,
  ...hateRules,
  ...selfHarmRules,
  ...illegalRules,
  ...privacyRules,
  ...trademarkRules,
];

export const vocabulary: ReadonlySet<string> = new Set(
  [harmlessPhrases, ...rules.flatMap((rule) => [rule.match, rule.with ?? []].flat())].flatMap(
    (pattern) => pattern.vocabulary,
  ),
);
