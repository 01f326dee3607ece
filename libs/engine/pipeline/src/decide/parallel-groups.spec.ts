import { expect, it } from 'vitest';
import { Scenario } from '../testing/scenario.js';

const looping = (target: string, group = 'both') => `
pipelines:
  main:
    methods:
      only:
        steps:
          - { id: ${group}, parallel: [{ id: a, action: s.a }, { id: b, action: s.b }] }
          - { id: judge, action: s.judge, loop: { back_to: ${target}, when: true, limit: 1 } }`;

it.each([
  ['both', ['a', 'b']],
  ['a', ['a']],
])('a loop back to "%s" runs %j again', (target, steps) => {
  const job = new Scenario(looping(target)).start().done('a').done('b').done('judge');
  expect(job.orders.map(({ step }) => step)).toEqual(steps);
});

it('refuses a group that has the name of a step', () => {
  expect(() => new Scenario(looping('a', 'a'))).toThrow('test.yaml:7: There are two steps "a"');
});
