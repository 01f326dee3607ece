import { z } from 'zod';
import { batchResult, batchRow } from '#design/contracts';
import { artifactView } from '#engine/contracts';

/** A batch's result as the API gives it, with a link to each preview. */
export const shownBatch = batchResult.extend({
  rows: z.array(batchRow.extend({ preview: artifactView.nullable() })),
});
export type ShownRow = z.infer<typeof shownBatch>['rows'][number];
