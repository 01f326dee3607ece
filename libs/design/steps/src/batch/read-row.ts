import { CairnError, type Fields } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { orderIn } from '../read/read-order.js';
import { checkRow, failed, foregone, rowAt, type RowInput } from './rows.js';

/** Reads a row as an order, and checks it. With an `outcome`, there is nothing more to do for it. */
export async function readRow(input: RowInput, context: StepContext, settings: Settings): Promise<Fields> {
  const { row } = await rowAt(input, context);
  const { texts } = row;
  const known = foregone(row);
  if (known) return { texts, outcome: known };

  const cells = Object.entries(texts).filter(([, text]) => text !== '');
  if (cells.length === 0)
    return { texts, outcome: failed(row, { code: 'row_empty', detail: 'It holds no order.' }) };
  const { message = '', text_content: lines, ...fields } = Object.fromEntries(cells);
  const given = { ...fields, ...(lines !== undefined && { text_content: lines.split('\n') }) };
  try {
    const { brief } = await orderIn(message, given, context, settings);
    const content = { texts: brief.words, lettering: brief.requirements.text_content };
    const { verdict, stopped } = await checkRow(row, content, input.release, context);
    return stopped ? { texts, outcome: stopped } : { texts, outcome: null, brief, safety: verdict };
  } catch (error) {
    if (!(error instanceof CairnError) || !error.code.startsWith('invalid')) throw error;
    return { texts, outcome: failed(row, { code: error.code, detail: error.message }) };
  }
}
