import { expect, it } from 'vitest';
import { checkReferences } from './check-references.js';

const SOUND = `pipelines:
  mine:
    uses: [safety.yaml, prompts/]
    context: { project: { type: string } }
    options: { limit: { type: integer } }
    preflight: { action: safety.check }
    methods:
      only:
        steps:
          - parallel:
              - { id: a, action: notes.write, input: { n: input.options.limit + input.options.seed } }
              - { id: b, action: safety.gate, when: 'input.context.?project.hasValue()' }
              - { id: c, action: notes.write, input: { all: "input.context.map(it, 'input.options.text')" } }`;
const check = (text: string) =>
  checkReferences([{ path: 'mine.yaml', text }], {
    actions: ['safety.check', 'safety.gate'],
    files: ['safety.yaml', 'prompts/mine/a.md'],
  });

it('passes sound names, and gives the actions that it cannot check', () => {
  expect(check(SOUND)).toEqual(['notes.write']);
});

it.each([
  ['safety.check', 'safety.chek', '6: There is no action "safety.chek". Did you mean "safety.check"?'],
  ['safety.gate', 'saftey.gate', '12: There is no action "saftey.gate". Did you mean "safety.gate"?'],
  [
    'safety.gate',
    'safety.moderate_all',
    '12: There is no action "safety.moderate_all". Use one of: safety.check',
  ],
  ['prompts/', 'prompts', '3: The configuration has no "prompts". Did you mean "prompts/"?'],
  ['options.limit', 'options.limt', '11: "limt" is not declared under "options". Did you mean "limit"?'],
  ['?project', '?projet', '12: "projet" is not declared under "context". Did you mean "project"?'],
])('points at %s written as %s', (right, wrong, message) => {
  expect(() => check(SOUND.replace(right, wrong))).toThrow(`mine.yaml:${message}`);
});
