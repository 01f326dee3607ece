import { expect, it } from 'vitest';
import { ceilingsOf, raisedLimits, spellsOut } from '../syntax/limits.js';
import { parsePipelines } from '../syntax/parse.js';
import { inputAndBudget } from './guest-terms.js';

const text = `
pipelines:
  own:
    description: "Try 'openai/example'"
    options:
      rounds: { type: integer, default: 2 }
      copies: { type: integer, default: 1, limit: false }
      open: { type: integer }
      tone: { enum: [compatible/listed], default: compatible/listed }
      search: { type: object, default: { pages: 3 }, properties: { depth: { default: 1 }, warmth: { default: 0, limit: false } } }
    methods: { only: { steps: [{ id: a, action: w.a, input: { backend: "'openai/fixed'" } }] } }`;
const pipeline = parsePipelines([{ path: 'own.yaml', text }]).own!;
const guest = { operator: false };
const start = (options: object, more = {}) =>
  inputAndBudget({ input: { options }, guest, ...more }, pipeline, 5);

it('takes the default of every number as its limit, unless the pipeline says that it is none', () => {
  const options = {
    rounds: 3,
    copies: 9,
    open: 9,
    seed: 9,
    budget_usd: 6,
    search: { pages: 4, depth: 2, warmth: 1 },
  };
  expect(raisedLimits(options, ceilingsOf(pipeline, 5))).toEqual([
    { path: 'rounds', most: 2 },
    { path: 'budget_usd', most: 5 },
    { path: 'search.pages', most: 3 },
    { path: 'search.depth', most: 1 },
  ]);
  expect(raisedLimits({ rounds: 2, budget_usd: 0, search: { pages: 1 } }, ceilingsOf(pipeline, 5))).toEqual(
    [],
  );
});

it("lowers what a guest's job inherits, and nobody else's", () => {
  const options = { rounds: 9, copies: 9, budget_usd: 1000, search: { pages: 9 } };
  expect(start(options)).toEqual({
    input: { options: { rounds: 2, copies: 9, budget_usd: 5, search: { pages: 3 } } },
    budgetUsd: 5,
  });
  expect(start(options, { guest: undefined })).toEqual({ input: { options }, budgetUsd: 1000 });
  expect(start({ rounds: 1, budget_usd: 1 })).toEqual({
    input: { options: { rounds: 1, budget_usd: 1 } },
    budgetUsd: 1,
  });
});

it("holds a job to its token's budget, which cannot be more than the operator's", () => {
  const withPurse = (budget_usd: number) =>
    start({}, { guest: { ...guest, purse: { id: 'p', budget_usd } } });
  expect(withPurse(0.5)).toEqual({ input: { options: { budget_usd: 0.5 } }, budgetUsd: 0.5 });
  expect(withPurse(50)).toEqual({ input: { options: {} }, budgetUsd: 5 });
});

it.each(['resume', 'present', 'approve'])(
  'lowers the budget to %s a job, without making its steps stale',
  (take_up) => {
    const options = { budget_usd: 1000 };
    expect(start(options, { take_up })).toEqual({ input: { options }, budgetUsd: 5 });
  },
);

it('knows the values that the operator wrote into a pipeline', () => {
  const values = ['openai/fixed', 'compatible/listed', 'openai/fix', 'openai/example'];
  expect(values.filter((value) => spellsOut(pipeline, value))).toEqual(['openai/fixed', 'compatible/listed']);
});
