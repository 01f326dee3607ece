import { z } from 'zod';
import { generation } from '#design/contracts';
import { safetyVerdict, warning } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';
import { saveRecord, type Outcome } from './records.js';
import { passed, rowAt, rowInput, shownOf, tagWarnings } from './rows.js';

export const orderInput = rowInput.extend({
  generation,
  safety: safetyVerdict,
  approved: z.boolean(),
  warnings: z.array(warning),
});

const NOT_APPROVED = {
  code: 'not_approved',
  detail: 'This is the best attempt, but it did not pass every check.',
};

/** Stores an order's design, which is too large to be kept in the job for every row. */
export async function keepOrder(input: z.output<typeof orderInput>, context: StepContext): Promise<Outcome> {
  const { row } = await rowAt(input, context);
  const { generation, safety, approved } = input;
  const warnings = [...(approved ? [] : [NOT_APPROVED]), ...input.warnings, ...tagWarnings(safety)];
  const distinct = [...new Map(warnings.map((each) => [each.detail, each])).values()];
  return {
    shown: { ...shownOf(row, 'ok', distinct), preview: generation.artifacts[0] ?? null },
    source: await saveRecord('generation', generation, context),
    ...passed(safety),
  };
}
