import { expect, it } from 'vitest';
import { CLARITY_WEIGHTS } from './clarity-weights.js';
import { gateThresholds, planGate, type GateRequest } from './gate.js';
import { depthOf, researchPlan } from './plan.js';
import { ruleQuestions } from './questions.js';
import { planByRules } from './rules-plan.js';

const CLEAR = 'Impact of microplastics on marine ecosystems in the Mediterranean since 2015';
const gate = (goal: string, more: Partial<GateRequest> = {}) =>
  planGate({
    goal,
    mode: null,
    depth: null,
    prices: { input_usd: 5, output_usd: 30 },
    thresholds: gateThresholds.parse({}),
    ...more,
  });

it.each([
  CLEAR,
  'What caused the 2008 financial crisis?',
  'Explain quantum computing',
  'How do remote-work policies affect the prices of apartments in Berlin?',
  'I want to know how the EU AI Act affects open-source model providers',
])('plans "%s" at once', (goal) =>
  expect(gate(goal)).toMatchObject({ mode: 'auto', reasons: [], cost_usd: 2.01 }),
);

it.each([
  ['research AI', 'clarity'],
  ['Which laptop should I buy?', 'clarity'],
  ['Find flights from Oslo to Lisbon', 'clarity'],
  ['Analyze the sales data in Excel', 'clarity'],
  ['?!', 'coherence'],
  ['Explain sdfghjk qwrtzp xcvbnm', 'coherence'],
  [
    'Explain the French Revolution. Compare sourdough hydration levels. List Python web frameworks.',
    'coherence',
  ],
  [`${CLEAR}, as a systematic review`, 'cost'],
  ['比较2020年以来磷酸铁锂电池和三元锂电池的能量密度', 'language'],
  ['Vergleiche die Energiedichte von Batterien für Elektrobusse zwischen 2020 und 2025', 'language'],
])('asks about "%s" because of its %s', (goal, reason) =>
  expect(gate(goal)).toMatchObject({ mode: 'plan', reasons: expect.arrayContaining([reason]) }),
);

it('asks when the cost is unknown, and passes a signal that is exactly at its threshold', () => {
  expect(gate(CLEAR, { prices: null })).toMatchObject({ mode: 'plan', reasons: ['error'] });
  const { clarity, coherence } = gate(CLEAR);
  expect(
    gate(CLEAR, { thresholds: { min_clarity: clarity, min_coherence: coherence, max_cost_usd: 2.01 } }).mode,
  ).toBe('auto');
});

it('weighs an embedding where there is one, and names its tier', () => {
  const goal = 'Tidal power in Scotland';
  const towards = (sign: number) => CLARITY_WEIGHTS.meaning.weights.map((weight) => sign * weight);
  expect(gate(goal).tier).toBe('rules');
  expect(gate(goal, { embedding: towards(1) })).toMatchObject({ mode: 'auto', tier: 'embeddings' });
  expect(gate(goal, { embedding: towards(-1) })).toMatchObject({ mode: 'plan', reasons: ['clarity'] });
});

it('asks nothing that the goal settles', () => {
  const goal = 'A report on some stuff since 2019';
  expect(ruleQuestions(goal, gate(goal), false).map(({ field }) => field)).toEqual(['scope', 'depth']);
});

it('takes no topic for a depth', () => {
  expect(['deep learning', 'surface water', 'use 50 sources'].map(depthOf)).toEqual([
    undefined,
    undefined,
    'deep',
  ]);
});

it('plans by rules with the stated defaults, and takes "skip" for no answer', () => {
  const transcript = [
    { field: 'scope', question: 'Scope?', answer: 'skip' },
    { field: 'depth', question: 'Depth?', answer: 'not too deep' },
  ];
  const plan = researchPlan.parse(planByRules({ goal: 'Tidal power', depth: null, transcript, edits: [] }));
  expect(plan.constraints).toMatchObject({
    scope: 'a broad overview',
    timeframe: 'the last three years',
    depth: 'surface',
  });
  expect(plan.assumptions).toHaveLength(3);
  expect(plan.dag.map(({ type }) => type)).toEqual([
    'query',
    'search',
    'harvest',
    'verify',
    'synthesize',
    'write',
  ]);
});

it('searches for what a goal asks, with its topic, and not for how it is to be answered', () => {
  const goal = 'Compare tidal turbines and barrages. What do they cost? Focus on Scottish coastal sites.';
  const { dag } = planByRules({
    goal,
    depth: null,
    transcript: [],
    edits: ['Make it a comparison table', 'Also Japan'],
  });
  expect(
    dag.filter(({ type }) => type === 'search').map(({ description }) => /"(.*)"/.exec(description)![1]),
  ).toEqual(['tidal turbines barrages', 'tidal turbines barrages cost', 'tidal turbines barrages japan']);
});
