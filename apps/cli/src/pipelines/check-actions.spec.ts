import { expect, it } from 'vitest';
import { readSettings, type Service } from '#runtime';
import { checkActions } from './check-actions.js';

const services = [{ name: 'safety', actionNames: () => ['check', 'gate'] }] as unknown as Service[];
const check = (preflight: string, branch: string) => () => {
  const text = `pipelines:
  mine:
    preflight: { action: ${preflight} }
    methods:
      only:
        steps:
          - parallel:
              - { id: a, action: safety.gate }
              - { id: b, action: ${branch} }`;
  return checkActions([{ path: 'mine.yaml', text }], services, readSettings({}));
};

it.each([
  [
    'safety.chek',
    'safety.gate',
    'mine.yaml:3: There is no action "safety.chek". Did you mean "safety.check"?',
  ],
  [
    'safety.check',
    'saftey.gate',
    'mine.yaml:9: There is no action "saftey.gate". Did you mean "safety.gate"?',
  ],
  ['safety.check', 'safety.moderate_all', 'Use one of: safety.check, safety.gate.'],
])('points at the mistake in %s and %s', (preflight, branch, message) => {
  expect(check(preflight, branch)).toThrow(message);
});

it('names what it cannot check', () => {
  expect(check('safety.check', 'notes.write')()).toEqual(['notes.write']);
});
