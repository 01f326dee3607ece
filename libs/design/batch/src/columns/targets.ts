import type { BatchDesign, SheetView } from '#design/contracts';

/** Something that a column can fill. */
export type Target = SheetView['targets'][number];

/** Pictures are left out: a cell cannot hold one. */
const ORDER_FIELDS = [
  ...[
    'message',
    'subject',
    'product_type',
    'style',
    'dimensions',
    'character',
    'mood',
    'colors',
    'background',
  ],
  ...['text_content', 'layout', 'font', 'capitals', 'inks', 'garment_color', 'placement', 'complexity'],
];

const PROMINENCE = ['name', 'number', 'headline', 'subline', 'detail', 'intro'];

/** A line that stands on several sides is one target. */
export function targetsOf(design: BatchDesign | null): Target[] {
  if (!design) return ORDER_FIELDS.map((id) => ({ id, role: id, text: '' }));
  const layers = design.document.sides
    .flatMap((side) => side.layers.filter((layer) => layer.kind === 'text'))
    .sort((a, b) => PROMINENCE.indexOf(a.role) - PROMINENCE.indexOf(b.role));
  return layers
    .filter((layer) => layer === layers.find(({ line, text }) => line === layer.line && text === layer.text))
    .map(({ id, role, text }) => ({ id, role, text }));
}
