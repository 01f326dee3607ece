// Tells a person what the match of columns does to every shirt.
import type { BatchColumns, SheetView } from '#design/contracts';
import type { Warning } from '#engine/contracts';
import { isNote } from './headings.js';
import type { Target } from './targets.js';

const quoted = (texts: string[]): string =>
  new Intl.ListFormat('en-GB').format(texts.map((text) => `“${text.replaceAll('\n', ' ')}”`));

export function leftAlone(
  listed: SheetView['sheet']['columns'],
  targets: Target[],
  columns: BatchColumns,
): Warning[] {
  const unused = listed.filter(
    ({ header, examples }) => examples.length > 0 && !Object.hasOwn(columns, header) && !isNote(header),
  );
  const kept = targets.filter(
    ({ id, role }) => ['name', 'number'].includes(role) && !Object.values(columns).includes(id),
  );
  return [
    ...(unused.length > 0
      ? [
          {
            code: 'columns_unused',
            detail: `Nothing is printed from ${unused.length === 1 ? 'the column' : 'the columns'} ${quoted(unused.map(({ header }) => header))}.`,
          },
        ]
      : []),
    ...(kept.length > 0
      ? [
          {
            code: 'sample_kept',
            detail: `No column takes the place of ${quoted(kept.map(({ text }) => text))}, so every row has that.`,
          },
        ]
      : []),
  ];
}

/** Which column replaces which sample words, and which words stay. */
export function accountOf({ targets, columns }: SheetView): string {
  const headersOf = ({ id }: Target): string[] => Object.keys(columns).filter((it) => columns[it] === id);
  const replaced = targets.flatMap((target) => {
    const headers = headersOf(target);
    if (headers.length === 0) return [];
    const [columnsNamed, ending] = headers.length === 1 ? ['The column', 's'] : ['The columns', ''];
    const effect =
      target.text === ''
        ? `give${ending} each order's ${target.id.replaceAll('_', ' ')}`
        : `replace${ending} ${quoted([target.text])}`;
    return `${columnsNamed} ${quoted(headers)} ${effect}.`;
  });
  const kept = targets.filter((target) => target.text !== '' && headersOf(target).length === 0);
  const staying = kept.length > 0 ? [`Every row keeps ${quoted(kept.map(({ text }) => text))}.`] : [];
  return [...replaced, ...staying].join(' ');
}
