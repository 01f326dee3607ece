import { replyIntent, type RunStep } from '#engine/contracts';
import type { Clock } from './clock.js';

export const PAID_ACTIONS = new Set([
  'prompt.read_order',
  'prompt.read_reply',
  'assembly.generate',
  'genplan.answer_prompt',
  'genplan.draft_plan',
  'genplan.synthesize_plan',
  'genplan.plan_research',
  'genplan.take_notes',
  'genplan.draft_report',
]);

export const QUESTION = {
  field: 'style',
  content: 'Which?',
  selector_id: null,
  missing_fields: ['style'],
  options: [],
};

const artifact = { id: '0'.repeat(32), name: 'a', role: 'r', media_type: 'text/plain' };
const lists = [
  'artifacts',
  'warnings',
  'categories',
  'unverified',
  'safety_tags',
  'findings',
  'failed',
  'checked_by',
  'plans',
  'assumptions',
];
const texts = [
  'model',
  'model_id',
  'origin',
  'prefix',
  'prompt',
  'negative_prompt',
  'summary',
  'complexity',
  'planned_by',
  'written_by',
];
const CONSTANT = {
  ...Object.fromEntries([...lists.map((name) => [name, []]), ...texts.map((name) => [name, 'x'])]),
  artifact,
  document: artifact,
  record: artifact,
  plan: artifact,
  notes: artifact,
  draft: artifact,
  report: {},
  queries: ['a', 'b'],
  results: [],
  candidates: [{}, {}, {}],
  source: {},
  sources: [{ document: artifact }],
  shares: [0, 1].map(() => ({ sources: [], usd: 1 })),
  left_usd: 1,
  spent_usd: 0,
  genflow: { flow_type: 'single', flow_name: 'x' },
  best: {
    generation: { artifacts: [], warnings: [], document: null, alternatives: [], credits: [] },
    verdict: {},
  },
  estimated_cost_usd: 0.2,
  phase_total: 2,
  disputes: 2,
  score: 1,
  questions: ['scope', 'depth'].map((field) => ({ ...QUESTION, field })),
};

/** One output serves every action: it has each field that the four pipelines read, with verdicts by chance. */
export function outputFor({ action, input, attempt, loops_left: loopsLeft }: RunStep, clock: Clock) {
  if (action === 'prompt.read_order') return { read_by: 'x', input: { unsure: [] } };
  if (action === 'prompt.read_reply') {
    const intent = clock.pick(replyIntent.options);
    const question = intent === 'none' && clock.chance(0.5) ? QUESTION : undefined;
    return { read_by: 'x', intent, question, input: input.next };
  }
  const approved = clock.chance(0.8);
  return {
    ...CONSTANT,
    attempt,
    approved,
    should_retry: !approved && loopsLeft > 0,
    verdict: approved ? 'PASS' : 'FAIL',
    major_disputes: clock.upTo(2),
    gate: { mode: clock.pick(['auto', 'plan']), cost_usd: 1 },
  };
}
