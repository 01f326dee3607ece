import { subjectsIn } from '#design/brief';
import type { Operation } from '#design/contracts';
import { apply, orderOf } from '#design/document';
import { layOut, openStudio } from '#design/layouts';
import { loadConfig } from '#engine/runtime';
import type { DesignView } from '../replies/reply.js';
import { viewOf } from './views.js';

const studio = await openStudio(loadConfig());

function castOf(words: string) {
  const subjects = subjectsIn(words, studio.catalog).map((subject) => ({ ...subject, color: null }));
  const { figures, scenery } = studio.art.cast(subjects);
  return { figures, scenery };
}

/** The design that the real layouts make of some lines and a drawing, and a way to edit it. */
export function laidOut(lines: string[], drawn: string, layout?: string) {
  const plain = viewOf(lines, [drawn]);
  const order = orderOf(plain.document);
  const sides = order.sides.map((side) => ({
    ...side,
    layout,
    content: { ...side.content, art: [{ name: drawn, ...castOf(drawn) }] },
  }));
  const view: DesignView = { ...plain, studio, document: layOut({ ...order, sides }, studio) };
  const measure = () => {
    throw new Error('This design has no picture.');
  };
  const after = (operations: Operation[]) =>
    apply(view.document, operations, {
      studio,
      castOf,
      measure,
      alternatives: ['western', 'round_seal', 'script_caps'],
    });
  return { view, after };
}
