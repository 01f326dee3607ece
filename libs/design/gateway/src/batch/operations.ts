import { z } from 'zod';
import { BATCH_LIMITS, batchOperation, batchRow, sheetView, type BatchRequest } from '#design/contracts';
import { CairnError, parseOrThrow, type Fields } from '#engine/contracts';

/** A batch that waits for an operator has read its sheet, and has no rows yet. */
const shown = sheetView.extend({
  rows: z.array(batchRow.pick({ row: true, status: true, warnings: true })).optional(),
});

const invalid = (detail: string): CairnError => new CairnError('invalid_operation', detail);

/** A batch's request after operations on its result. */
export function operatedBatch(before: BatchRequest, result: unknown, given: Fields[]): BatchRequest {
  const operations = parseOrThrow(
    z.array(batchOperation).min(1),
    given,
    'invalid_operation',
    'The list of operations',
  );
  const { sheet, columns, targets, rows } = shown.parse(result);
  const rowNumbered = (number: number): NonNullable<typeof rows>[number] | undefined => {
    const row = rows?.find((each) => each.row === number);
    if (row || !rows || number in before.corrections) return row;
    throw invalid(
      `The batch has no row ${number}. Rows are numbered as in the sheet; to add one, send the sheet again.`,
    );
  };
  // What the person answered about the sheet is not asked again.
  let context: BatchRequest['context'] = { ...before.context, columns, header_row: sheet.header_row };
  let corrections = { ...before.corrections };
  const review: number[] = [];
  for (const operation of operations) {
    if (operation.op === 'sheet') {
      if (operations.length > 1)
        throw invalid('Send a new sheet by itself, since its rows may have other numbers.');
      [context, corrections] = [{ rows: operation.rows, design: context.design }, {}];
    } else if (operation.op === 'columns') {
      context = { ...context, columns: operation.columns };
    } else if (operation.op === 'review') {
      if (rowNumbered(operation.row)?.warnings[0]?.code !== 'safety_review')
        throw invalid(
          `Row ${operation.row} is not held for review. A row that is blocked or has failed can only be corrected.`,
        );
      review.push(operation.row);
    } else {
      rowNumbered(operation.row);
      const texts = operation.op === 'set' ? operation.texts : null;
      const unknown = Object.keys(texts ?? {}).find((id) => !targets.some((target) => target.id === id));
      if (unknown !== undefined)
        throw invalid(`A row has no "${unknown}". Use one of: ${targets.map(({ id }) => id).join(', ')}.`);
      corrections[operation.row] = texts && { ...corrections[operation.row], ...texts };
    }
  }
  if (review.length > BATCH_LIMITS.review)
    throw invalid(`An operator can be asked about ${BATCH_LIMITS.review} rows at a time.`);
  if (Object.keys(corrections).length > BATCH_LIMITS.corrections)
    throw invalid(
      `At most ${BATCH_LIMITS.corrections} rows can be corrected one by one. Correct the sheet, and send that.`,
    );
  return { ...before, context, corrections, review };
}
