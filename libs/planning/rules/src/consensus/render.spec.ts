import { expect, it } from 'vitest';
import { consensusPrompt, missingPlaceholders, timestampPrefix } from './render.js';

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
