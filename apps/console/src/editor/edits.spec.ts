import { expect, it } from 'vitest';
import type { Operation, Side } from '#design/contracts';
import type { JobView } from '#engine/contracts';
import { moved, scaled, versionBefore, windowOf, withOperation } from './edits.js';

const side = { width_in: 12, height_in: 16, preview: { width: 1000, height: 1000 } } as Side;
const box = { x: 1, y: 1, width: 4, height: 2 };

it('sends only the last change of one thing, and every addition', () => {
  const colour = (layer: string, color: string): Operation => ({ op: 'set', layer, color });
  const line: Operation = { op: 'add', kind: 'text', text: 'Hi' };
  const made = [colour('a', 'red'), colour('b', 'red'), line, line, colour('a', 'blue')];
  expect(made.reduce(withOperation, [])).toEqual(made.slice(1));
});

it('finds the part of a side that a preview of another shape shows', () => {
  expect(windowOf(side)).toEqual({ x: 0, y: 2, width: 12, height: 12 });
});

it('lets no layer be dragged out of reach, or shrunk to nothing', () => {
  expect(moved(box, -50, 50, side)).toEqual({ ...box, x: -2, y: 15 });
  expect(scaled(box, -3, side)).toEqual({ x: 2.9, y: 1.95, width: 0.2, height: 0.1 });
});

it('undoes to the version that was changed, past one that only brought it back', () => {
  const version = (id: string, parent: string | null, design: string) =>
    ({ job_id: id, parent_job_id: parent, result: { design } }) as unknown as JobView;
  const versions = [
    version('1', null, 'a'),
    version('2', '1', 'b'),
    version('3', '1', 'c'),
    version('4', '2', 'b'),
  ];
  expect(versions.map((it) => versionBefore(it, versions)?.job_id)).toEqual([undefined, '1', '1', '1']);
});
