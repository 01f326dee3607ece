import { expect, it } from 'vitest';
import { withoutFrontMatter } from '../text.js';
import { consensusPrompt, missingPlaceholders, timestampPrefix } from './render.js';

it.each([
  ['---\nname: a\n---\nBody', 'Body'],
  ['\n--- \nname: a\ndescription: |\n  x --- y\n---\t\n\nBody\n\n---\n\nMore', 'Body\n\n---\n\nMore'],
  ['---\n---\nBody', 'Body'],
  ['---\nname: a\n---', ''],
  ['---\nJust a rule\n---\nBody', '---\nJust a rule\n---\nBody'],
  ['---\nname: never closed', '---\nname: never closed'],
  ['Body\n---\nname: a\n---', 'Body\n---\nname: a\n---'],
])('strips the front matter of %j', (file, body) => expect(withoutFrontMatter(file)).toBe(body));

it('fills every placeholder of the template, and none in what it fills in', () => {
  const template = '{{FEATURE_DESCRIPTION}}|{{ COMBINED_REPORT }}|{{FEATURE_DESCRIPTION}}|{{OTHER}}';
  expect(consensusPrompt(template, "{{COMBINED_REPORT}} $'", [{ title: 'A', text: '$&' }])).toBe(
    "{{COMBINED_REPORT}} $'|## A\n\n$&|{{COMBINED_REPORT}} $'|{{OTHER}}",
  );
  expect([missingPlaceholders(template), missingPlaceholders('{{COMBINED_REPORT}}')]).toEqual([
    [],
    ['{{FEATURE_DESCRIPTION}}'],
  ]);
});

it('names a run by its time', () =>
  expect(timestampPrefix(new Date('2026-03-04T05:06:07Z'))).toBe('20260304-050607'));
