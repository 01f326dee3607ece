import { expect, it } from 'vitest';
import { workflowFor } from './workflow.js';

const fill = (file: unknown, prompt = 'a fox') =>
  workflowFor(
    {
      model: 'm',
      prompt,
      seed: 7,
      size: { width: 8, height: 8 },
      params: { workflow: 'mine.json' },
      readConfigFile: () => (typeof file === 'string' ? file : JSON.stringify(file)),
    },
    undefined,
  );
const graph = (inputs: object) => ({ 1: { class_type: 'Node', inputs } });

it("puts values into an operator's workflow without reading them as JSON or as placeholders", () => {
  const prompt = '"}, "x": {{seed}} $& \\\n';
  expect(fill(graph({ text: 'ink, {{prompt}}', seed: '{{ seed }}' }), prompt)).toEqual(
    graph({ text: `ink, ${prompt}`, seed: 7 }),
  );
});

it.each([
  ['{ "seed": {{seed}} }', /mine\.json is not JSON/],
  [{ nodes: [], links: [] }, /Export \(API\)/],
  [graph({ text: 'fixed' }), /has no \{\{prompt\}\}/],
  [graph({ text: '{{prompt}}', lora: '{{constructor}}' }), /\{\{constructor\}\}, which has no value/],
])('names what is wrong with %j', (file, message) => {
  expect(() => fill(file)).toThrow(message);
});
