import { cpuBound, defineAction, done, heavy, type Action, type Settings } from '#engine/runtime';
import { archiveInput, packArchive } from './archive.js';
import { fillRow } from './fill-row.js';
import { keepOrder, orderInput } from './keep-order.js';
import { planInput, planRows, readSheet, sheetInput } from './plan-rows.js';
import { printRow, printRowInput, sharpenDesign, sharpenInput } from './print-row.js';
import { rowInput } from './rows.js';
import { drawPage, pageInput, reportInput, reportRows } from './show-rows.js';

/** The assembly service's part in a batch. */
export const batchActions = (settings: Settings): Action[] => [
  // It draws only a small preview, and gives up its place while its words are checked.
  cpuBound(
    defineAction('fill_row', rowInput, async (input, context) =>
      done(await fillRow(input, context, settings)),
    ),
  ),
  ...heavyActions(settings).map(heavy),
];

const heavyActions = (settings: Settings): Action[] => [
  defineAction('read_sheet', sheetInput, async (input, context) => done(await readSheet(input, context))),
  defineAction('plan_rows', planInput, async (input, context) =>
    done(await planRows(input, context, settings)),
  ),
  defineAction('keep_order', orderInput, async (input, context) => done(await keepOrder(input, context))),
  defineAction('draw_page', pageInput, async (input, context) =>
    done(await drawPage(input, context, settings)),
  ),
  defineAction('report_rows', reportInput, async (input, context) => done(await reportRows(input, context))),
  defineAction('sharpen_design', sharpenInput, async (input, context) =>
    done(await sharpenDesign(input, context, settings)),
  ),
  defineAction('print_row', printRowInput, async (input, context) =>
    done(await printRow(input, context, settings)),
  ),
  defineAction('pack_archive', archiveInput, async (input, context) =>
    done(await packArchive(input, context)),
  ),
];
