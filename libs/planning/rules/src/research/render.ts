import { listSection, numbered, oneLine } from '../text.js';
import type { ResearchPlan } from './plan.js';

export function renderResearchPlan(plan: ResearchPlan): string {
  const { scope, timeframe, depth, sources, notes } = plan.constraints;
  const steps = plan.dag.map(({ id, type, description, depends_on: needs }) =>
    oneLine(`\`${id}\` (${type}): ${description}${needs.length > 0 ? ` — after ${needs.join(', ')}` : ''}`),
  );
  const parts = [
    '# Research plan',
    plan.planned_by === 'rules'
      ? 'Planned by rules alone, with no language model.'
      : `Planned by ${plan.planned_by}.`,
    '## Goal',
    plan.goal.trim().replace(/^/gm, '> '),
    '## Deliverable',
    oneLine(plan.deliverable).replace(/^an? /, (article) => `A${article.slice(1)}`),
    ...listSection('Constraints', [
      `Scope: ${scope}`,
      `Timeframe: ${timeframe}`,
      `Depth: ${depth} (${sources.min}–${sources.max} sources)`,
      ...notes,
    ]),
    ...listSection('Assumptions', plan.assumptions),
    '## Steps',
    numbered(steps),
    ...listSection(
      'Transcript',
      plan.transcript.map(({ question, answer }) => `Q: ${question} A: ${answer}`),
    ),
  ];
  return `${parts.join('\n\n')}\n`;
}
