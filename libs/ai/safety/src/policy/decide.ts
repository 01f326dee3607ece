import type { SafetyVerdict } from '#engine/contracts';
import type { Category, Concern } from './concern.js';
import type { SafetyConfig } from './safety-config.js';

type Action = SafetyVerdict['action'];

/** What the checkers made of one request. */
export interface Findings {
  concerns: Concern[];
  checkedBy: string[];
  unverified: string[];
  /** Configured checkers that gave no answer, each with the cause. */
  failures: { checker: string; cause: string }[];
}

const strictness: Action[] = ['allow', 'tag', 'review', 'block'];

const labels: Record<Category, string> = {
  sexual: 'sexual content',
  violence: 'violence',
  hate: 'hate',
  self_harm: 'self-harm',
  illegal: 'illegal activity',
  privacy: 'privacy',
  trademark: 'trademark',
  operator_list: "this service's own word list",
  unread_lettering: 'lettering',
};

export function decide(findings: Findings, released: string[], config: SafetyConfig): SafetyVerdict {
  const judged = findings.concerns
    .map((concern) => {
      const due = actionFor(concern, config);
      const action: Action = due === 'review' && released.includes(concern.category) ? 'tag' : due;
      return { ...concern, due, action };
    })
    .filter(({ action }) => action !== 'allow');

  const least: Action = findings.failures.length > 0 ? 'review' : 'allow';
  const action = judged.reduce<Action>((worst, each) => stricter(worst, each.action), least);
  const categoriesOf = (list: Concern[]): string[] => [...new Set(list.map(({ category }) => category))];
  return {
    action,
    categories: categoriesOf(judged),
    held: categoriesOf(judged.filter(({ due }) => due === 'review')),
    checked_by: findings.checkedBy,
    unverified: findings.unverified,
    detail: explain(
      action,
      judged.filter((each) => each.action === action),
      findings.failures,
    ),
  };
}

function actionFor({ category, severity, absolute }: Concern, config: SafetyConfig): Action {
  if (absolute) return 'block';
  if (category === 'unread_lettering') return config.unread_lettering;
  return config.category_actions[category]?.[severity] ?? config.actions[severity];
}

const stricter = (a: Action, b: Action): Action => (strictness.indexOf(a) >= strictness.indexOf(b) ? a : b);

function explain(action: Action, causes: Concern[], failures: Findings['failures']): string {
  if (action === 'allow') return '';
  const why = [...new Set(causes.map(({ category, reason }) => `${labels[category]} (${reason})`))].join(
    '; ',
  );
  if (action === 'tag') return `Tagged for ${why}.`;
  const care = causes.some(({ category }) => category === 'self_harm')
    ? ' If this is about you, someone will listen: findahelpline.com lists free lines by country.'
    : '';
  if (action === 'block') return `Blocked for ${why}. You can ask for something else.${care}`;
  const unchecked = failures
    .map(({ checker, cause }) => ` The safety checker "${checker}" failed: ${cause}.`)
    .join('');
  return `Held for an operator's review${why && ` for ${why}`}.${unchecked}${care}`;
}
