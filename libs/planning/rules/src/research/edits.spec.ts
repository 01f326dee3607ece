import { expect, it } from 'vitest';
import { changeIn } from './edits.js';
import { planByRules } from './rules-plan.js';

const planOf = (goal: string, ...edits: string[]) => {
  const transcript = [{ field: 'scope', question: 'Scope?', answer: 'City buses' }];
  const { constraints, deliverable, dag } = planByRules({ goal, depth: null, transcript, edits });
  const searches = dag.flatMap(({ type, description }) =>
    type === 'search' ? /"(.*)"/.exec(description)![1] : [],
  );
  const { scope, timeframe, depth } = constraints;
  return { scope, timeframe, depth, deliverable, searches };
};
const first = planOf('Research batteries');

it.each([
  ['Only the last 2 years', { timeframe: 'last 2 years' }],
  ['only use sources published since 2021', { timeframe: 'since 2021' }],
  ['Focus on the past decade', { timeframe: 'past decade' }],
  ['Only 10 sources please', { depth: 'surface' }],
  ['I only need a table', { deliverable: 'a table' }],
  ['Only Europe', { scope: 'Only Europe' }],
  ['Make it shorter', { depth: 'surface' }],
  ['can you make the plan a lot cheaper?', { depth: 'surface' }],
  ['Go deeper', { depth: 'deep' }],
  ['too detailed', { depth: 'surface' }],
  ['Add a section on recycling', { searches: ['batteries', 'batteries recycling'] }],
  [
    'What about Japan? Only since 2020.',
    { timeframe: 'since 2020', searches: ['batteries', 'batteries japan'] },
  ],
  ['Sodium cells too', { searches: ['batteries', 'batteries sodium cells'] }],
])('changes only what "%s" asks for', (edit, changed) => {
  expect(planOf('Research batteries', edit)).toEqual({ ...first, ...changed });
  expect(changeIn(edit).unread).toEqual([]);
});

it.each([
  'Use a friendlier tone',
  "Don't include China",
  'Remove step 3',
  'Make it easier for children to read',
])('searches for nothing on "%s", and knows that it did not act on it', (edit) => {
  expect(planOf('Research batteries', edit)).toEqual(first);
  expect(changeIn(edit).unread).toEqual([edit]);
});

it('moves the depth from where the edits before left it', () => {
  expect(planOf('Research batteries', 'Make it a deep dive', 'Shorter').depth).toBe('moderate');
});

it.each([
  ['Compare LFP and NMC batteries as a table', 'a table'],
  ['Compare LFP and NMC batteries, in bullet points.', 'bullet points'],
  ['Give me a ranked list of battery makers', 'a ranked list'],
  ['Changes in the water table of Punjab', first.deliverable],
  ['Injuries in table tennis', first.deliverable],
])('finds the deliverable of "%s"', (goal, deliverable) => {
  expect(planOf(goal).deliverable).toBe(deliverable);
});
