import { expect, it } from 'vitest';
import { lookUp, lookupsIn } from './lookups.js';
import { projectIn, snapshotOf, type Project } from './project.js';
import { citedIn, unknownReferences } from './references.js';
import { formatSnapshot } from './snapshot.js';

const texts = {
  'src/orders/export.ts': "import { x } from './rows.js';\nexport function exportOrders(order_id) {}",
  'src/orders/rows.ts': Array.from(
    { length: 900 },
    (_, n) => `const row${n + 1} = 'a long enough line';`,
  ).join('\n'),
  'app/[id]/page.tsx': 'export class OrderPage {}',
};
const project: Project = {
  files: [...Object.keys(texts), 'config.py'],
  complete: true,
  texts: Object.entries(texts).map(([path, text]) => ({ path, text, cut: false })),
  all_text: true,
};
const flagged = (plan: string, within = project) =>
  unknownReferences(plan, 'Add `toExcel`', within).map(({ name }) => name);

it.each([
  ['Change `src/orders/export.ts:12`, `export.ts`, `./rows.js`, `app/[id]/page.tsx` and `src/orders/`.', []],
  ['Call `exportOrders(order_id)` from `OrderPage`, as `toExcel` does.', []],
  [
    'Node.js reads and/or writes `text/csv` at `/api/orders.json`, see https://a.org/b/c.md, `npm test`, `src/**/*.ts`.',
    [],
  ],
  ['Change `src/orders/csv.ts` and src/util/dates.ts.', ['src/orders/csv.ts', 'src/util/dates.ts']],
  [
    'Reuse `streamRows()` and `OrderPage.total_due` in `src/shared/`.',
    ['streamRows', 'OrderPage.total_due', 'src/shared/'],
  ],
  ['Add `src/csv/write.ts` (new) with `toCsv` (new). Then test `toCsv()` in `src/csv/`.', []],
  ['Create `src/csv.ts`, with a new function `toCsv`.', []],
  [
    '| `src/csv.ts` | create | Wraps `quoteCell` |\n| gone.ts | modify | A new format |',
    ['quoteCell', 'gone.ts'],
  ],
  ['Add a new column in `src/table.ts`.', ['src/table.ts']],
  ['```ts\nfunction toCsv(rows) // new\n```\nCall `toCsv`.', []],
])('in %j flags %j', (plan, names) => expect(flagged(plan)).toEqual(names));

it('flags no symbol that the unsent part of a project could hold', () => {
  const partial = projectIn(formatSnapshot(snapshotOf(project)))!;
  expect(flagged('`streamRows()` in `src/gone.ts`', partial)).toEqual(['src/gone.ts']);
  expect(lookUp(partial, { tool: 'read', argument: 'src/orders/rows.ts' })).toMatch(
    /^1: const row1 [^]*was not sent\.]$/,
  );
});

it('finds the cited files, with the line that is meant', () => {
  expect(
    citedIn('See app/[id]/page.tsx, `src/orders/rows.ts:700` and [it](src/orders/rows.ts).', project),
  ).toMatchObject([
    { path: 'src/orders/rows.ts', line: 700 },
    { path: 'app/[id]/page.tsx', line: 0 },
  ]);
});

it.each([
  ['<list>.</list>', /^app\/\nconfig.py\nsrc\/$/],
  ['<list>./src/orders</list>', /^src\/orders\/export.ts\nsrc\/orders\/rows.ts$/],
  ['Let me see.\n- <search>EXPORTORDERS(</search>', /^src\/orders\/export.ts:2: export function/],
  ['<search>const row</search>', /\[and 860 more]$/],
  ['```\n<read>src/orders/rows.ts</read>\n```', /goes on at src\/orders\/rows.ts:\d+]$/],
  ['<read>src/orders/rows.ts:900</read>', /^900: const row900 .*;$/],
  ['<read>src/orders/export.ts:2</read> gives the file.', /^2: export function/],
  ['<read>rows.ts</read>', /no file rows.ts. Of that name there are: src\/orders\/rows.ts/],
  ['<read>../outside.txt</read>', /There is no file/],
  ['<read>config.py</read>', /its text was not sent/],
])('answers %j', (reply, result) => expect(lookUp(project, lookupsIn(reply)[0]!)).toMatch(result));

it('takes no markup in a plan for a request', () => {
  const plan = `${'A step. '.repeat(50)}Wrap it in <search>a form</search> tags.\n\`\`\`xml\n<list>a</list>\n\`\`\``;
  expect(lookupsIn(plan)).toEqual([]);
});
