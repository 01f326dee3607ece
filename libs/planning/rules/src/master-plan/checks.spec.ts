import { expect, it } from 'vitest';
import { assessment, validatePlan } from './checks.js';
import { masterPlan, type Task } from './plan.js';
import { findingsOf, summaryOf } from './render.js';

const praise = Object.fromEntries(
  Object.keys(assessment.shape).map((check) => [check, { score: 5, finding: '' }]),
);
const project = { files: ['src/a.ts'], complete: true };
const task = (id: string, more: Partial<Task> = {}) => ({
  id,
  title: 'Do',
  files: [{ path: 'src/a.ts', action: 'modify' }],
  acceptance: ['It passes'],
  ...more,
});
const planOf = (...phases: object[][]) =>
  masterPlan.parse({
    title: 'T',
    summary: 'S',
    phases: phases.map((tasks) => ({ name: 'P', goal: 'G', tasks })),
  });
const touching = (id: string, action: Task['files'][number]['action'], path: string) =>
  task(id, { files: [{ path, action }] });

it.each([
  ['cycle of dependencies', planOf([task('a', { depends_on: ['b'] }), task('b', { depends_on: ['a'] })])],
  ['cycle of dependencies', planOf([task('a', { depends_on: ['a'] })])],
  ['"z", which does not exist', planOf([task('a', { depends_on: ['z'] })])],
  ['used twice', planOf([task('a'), task('a')])],
  ['later phase', planOf([task('a', { depends_on: ['b'] })], [task('b')])],
  ['touches 0 files', planOf([task('a', { files: [] })])],
  ['no acceptance criteria', planOf([task('a', { acceptance: [] })])],
  ['has 11 tasks', planOf(Array.from({ length: 11 }, (_, n) => task(`t${n}`)))],
  ['modify src/b.ts', planOf([touching('a', 'modify', 'src/b.ts')])],
  ['exists already', planOf([touching('a', 'create', './src/a.ts')])],
  ['modify src/a.ts', planOf([touching('a', 'delete', 'src/a.ts'), task('b')])],
])('finds "%s" although the model gave full marks', (finding, plan) => {
  const validation = validatePlan(plan, project, praise);
  expect([validation.verdict, findingsOf(validation)]).toEqual(['WARN', [expect.stringContaining(finding)]]);
});

it('lets a task modify what an earlier one created, and passes at 3', () => {
  const plan = planOf([touching('a', 'create', 'src/b.ts')], [touching('b', 'modify', 'src\\b.ts')]);
  const verdictAt = (score: number) =>
    validatePlan(plan, project, {
      ...praise,
      scope: { score, finding: '' },
      phase_size: { score, finding: '' },
    }).verdict;
  expect([verdictAt(3), verdictAt(2)]).toEqual(['PASS', 'FAIL']);
});

it('says so when it cannot know whether a file exists', () => {
  const plan = planOf([touching('a', 'modify', 'src/b.ts')]);
  for (const files of [null, { ...project, complete: false }])
    expect(validatePlan(plan, files, praise)).toMatchObject({
      verdict: 'PASS',
      unverified: ['file_actions'],
    });
});

it.each([
  [1, 10],
  [6, 15],
  [7, 15],
])('sums up %i phases in %i lines', (phases, lines) => {
  const plan = planOf(...Array.from({ length: phases }, (_, n) => [task(`t${n}`)]));
  expect(
    summaryOf({ ...plan, title: 'Two\nlines' }, validatePlan(plan, project, praise)).split('\n'),
  ).toHaveLength(lines);
});
