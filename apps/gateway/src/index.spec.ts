import { expect, it } from 'vitest';
import { parsePipelines } from '#engine/pipeline';
import { checkDialogues } from './index.js';

function check(dialogue: string) {
  const text = `pipelines: { mine: { dialogue: ${dialogue}, methods: { only: { steps: [{ id: a, action: w.a }] } } } }`;
  checkDialogues(parsePipelines([{ path: 'mine.yaml', text }]));
}

it("takes its own dialogue and the products', and names the one that a misspelling means", () => {
  for (const known of ['plain', 'design']) expect(() => check(known)).not.toThrow();
  expect(() => check('desing')).toThrow(/"mine" names the dialogue "desing".*Did you mean "design"/);
});
