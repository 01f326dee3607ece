import { expect, it } from 'vitest';
import { withFields } from './memory-file.js';

const set = (text: string) => withFields(Buffer.from(text), { phase_total: '4' }).toString();

it.each([
  ['phase_total: null\n', 'phase_total: 4\n'],
  ['\uFEFFphase_total:\r\nnext: 1', '\uFEFFphase_total: 4\r\nnext: 1'],
  ['- `phase_total`: `2`  \n', '- `phase_total`: `4`  \n'],
  ['* **phase_total:** 2 <!-- set by planning -->\n', '* **phase_total:** 4 <!-- set by planning -->\n'],
  ['  phase_total: "2" # a note\n', '  phase_total: "4" # a note\n'],
  ['| phase_total | 2 | note |\n', '| phase_total | 4 | note |\n'],
  ['', '## Planning\n\n- phase_total: 4\n'],
  ['old_phase_total: 1', 'old_phase_total: 1\n\n## Planning\n\n- phase_total: 4\n'],
  ['```\nphase_total: N\n```\nphase_total: 1', '```\nphase_total: N\n```\nphase_total: 4'],
  ['## Planning\n\n- mine: 1\n', '## Planning\n\n- phase_total: 4\n- mine: 1\n'],
])('sets the field in %j', (before, after) => {
  expect(set(before)).toBe(after);
  expect(set(after)).toBe(after);
});

it.each([
  ['UTF-8', (text: string) => Buffer.from(text)],
  ['Windows-1252', (text: string) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('keeps a file in %s', (_, encode) => {
  expect(withFields(encode('Café à\r\nphase_total: 1\r\n'), { phase_total: '4' })).toEqual(
    encode('Café à\r\nphase_total: 4\r\n'),
  );
});
