import { z } from 'zod';
import { questionDraft, type QuestionDraft } from '#engine/contracts';
import type { GateDecision } from './gate.js';
import { SOURCES } from './plan.js';
import { statedIn } from './stated.js';

const MAX_QUESTIONS = 4;

/** What a language model says of a goal. */
export const goalAnalysis = z.object({
  is_complete: z.boolean(),
  questions: z.array(
    z.object({
      field: z.string().min(1),
      question: z.string().min(1).max(500),
      options: z.array(z.string().min(1).max(200)).min(2),
    }),
  ),
  assumptions: z.array(z.string().min(1).max(500)).max(20).default([]),
});

/** An option's value is its label, so that the transcript reads as the dialogue did. */
const question = (field: string, content: string, labels: string[]): QuestionDraft =>
  questionDraft.parse({ field, content, options: labels.map((label) => ({ value: label, label })) });

const QUESTIONS = {
  scope: question(
    'scope',
    'Which side of this matters most? Name a place, a group or a use if you have one.',
    [
      'A broad overview',
      'How it works, in technical detail',
      'Options, costs and trade-offs',
      'Risks, rules and open problems',
    ],
  ),
  timeframe: question('timeframe', 'Which period should the sources cover?', [
    'The last year',
    'The last three years',
    'The last ten years',
    'Any time',
  ]),
  depth: question(
    'depth',
    'How deep should the research go?',
    Object.entries(SOURCES).map(([name, { min, max }]) => `${name} (${min}–${max} sources)`),
  ),
  deliverable: question('deliverable', 'What should come out of it?', [
    'A one-page summary',
    'A report with citations',
    'A comparison table',
    'A recommendation with reasons',
  ]),
};

/** What the goal leaves open. One that the gate stopped always gets a question, about what stopped it. */
export function ruleQuestions(goal: string, { reasons }: GateDecision, depthGiven: boolean): QuestionDraft[] {
  const stated = statedIn(goal);
  const settled = {
    scope: stated.scope !== undefined && reasons.length === 1 && reasons[0] === 'cost',
    timeframe: stated.timeframe !== undefined,
    depth: (depthGiven || stated.depth !== undefined) && !reasons.includes('cost'),
    deliverable: stated.deliverable !== undefined,
  };
  return (Object.keys(QUESTIONS) as (keyof typeof QUESTIONS)[])
    .filter((field) => !settled[field])
    .map((field) => QUESTIONS[field]);
}

/** A model's questions, one for each field. Depth keeps our options, since its answer sets the cost. */
export function modelQuestions(
  analysis: z.infer<typeof goalAnalysis>,
  { reasons }: GateDecision,
): QuestionDraft[] {
  const byField = new Map(reasons.includes('cost') ? [['depth', QUESTIONS.depth]] : []);
  for (const [index, asked] of analysis.questions.entries()) {
    const name = asked.field.toLowerCase().replace(/\W+/g, '_').slice(0, 40);
    if (name === 'depth') byField.set(name, QUESTIONS.depth);
    else if (![...byField.values()].some(({ content }) => content === asked.question)) {
      const field = byField.has(name) ? `${name}_${index + 1}` : name;
      byField.set(field, question(field, asked.question, [...new Set(asked.options)].slice(0, 5)));
    }
  }
  return [...byField.values()].slice(0, MAX_QUESTIONS);
}
