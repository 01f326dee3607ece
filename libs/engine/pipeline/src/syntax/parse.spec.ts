import fc from 'fast-check';
import { stringify } from 'yaml';
import { expect, it } from 'vitest';
import { CairnError } from '#engine/contracts';
import { definitionOf, parsePipelines } from './parse.js';

const file = (steps: string) => `pipelines:
  report:
    uses: [models.yaml, prompts/report/]
    methods:
      only:
        steps:
          - id: draft
            action: writer.draft
${steps.replace(/^/gm, '          ')}`;
const parse = (text: string) => parsePipelines([{ path: 'report.yaml', text }]);

it.each([
  [
    '- id: b\n  action: w.b\n  loop: { back_to: darft, when: true, limit: 1 }',
    ':11: There is no earlier step "darft". Did you mean "draft"?',
  ],
  [
    '- id: b\n  action: w.b\n  input:\n    text: steps.darft.text',
    ':12: There is no step "darft". Did you mean "draft"?',
  ],
  [
    '- id: b\n  action: w.b\n  max_retrys: 3',
    ':11: "max_retrys" does not belong here. Did you mean "max_retries"?',
  ],
  ['- id: b\n  action: w.b\n  timeout: soon', ':11: "timeout": Expected a time'],
  ['- id: b\n  action: w.b\n  input: { tone: friendly }', ':11: Unknown variable: friendly'],
  ['- id: b\n  action: w.b\n  when: 1 +', ':11: '],
  ['- id: b\n  action: nodot', ':10: "action": Expected service.action'],
  ['- description: no id\n  action: w.b', ':9: "id" is missing.'],
  ['- id: draft\n  action: w.b', ':9: There are two steps "draft".'],
  ['- id: b\n  pipeline: report', ':10: "report" runs "report" again'],
  ['- id: b\n  pipeline: reprot', ':10: There is no pipeline "reprot". Did you mean "report"?'],
  ['- id: b\n   action: [', ':9: '],
  ['- *nowhere', ':9: '],
])('names the line of a fault in %j', (steps, message) => {
  expect(() => parse(file(steps))).toThrow(`report.yaml${message}`);
});

it('lets a later file replace a pipeline', () => {
  const sources = [file(''), file('- { id: b, action: w.b }')].map((text) => ({ path: 'p.yaml', text }));
  expect(parsePipelines(sources).report?.methods.only?.steps).toHaveLength(2);
});

it('pins the files that a pipeline uses, and no others', () => {
  const files = { 'models.yaml': {}, 'prompts/report/a.md': 'A', 'prompts/other/b.md': 'B' };
  expect(Object.keys(definitionOf('report', parse(file('')), files).files)).toEqual([
    'models.yaml',
    'prompts/report/a.md',
  ]);
});

it('reads any file to pipelines or to a fault with a line', () => {
  const key = fc.constantFrom(
    'id',
    'action',
    'input',
    'when',
    'loop',
    'parallel',
    'confirm',
    'end',
    'ask',
    'pipeline',
  );
  const value = fc.oneof(fc.constantFrom('a', 'w.a', 'steps.a', 'true', 'p'), fc.jsonValue({ maxDepth: 2 }));
  const shaped = fc
    .array(fc.dictionary(key, value))
    .map((steps) => stringify({ pipelines: { p: { methods: { m: { steps } } } } }));
  const sound = file('- { id: b, action: w.b, input: { text: steps.draft.text } }');
  const damaged = fc
    .tuple(fc.nat(sound.length), fc.string())
    .map(([at, text]) => sound.slice(0, at) + text + sound.slice(at + 1));
  fc.assert(
    fc.property(fc.oneof(fc.string(), shaped, damaged), (text) => {
      try {
        parse(text);
        return true;
      } catch (error) {
        return error instanceof CairnError && /^report\.yaml:\d+: /.test(error.message);
      }
    }),
    { numRuns: 400 },
  );
});
