import type { CairnClient } from '#client';
import { batchResult } from '#design/contracts';
import type { JobView } from '#engine/contracts';
import { tell } from '../terminal/output.js';
import { putOutdatedAside, saveBatchFile } from './batch-files.js';
import { conduct, type ConductFlags } from './conduct.js';

/** The report has them all. */
const MOST_LINES = 40;

export async function conductBatch(client: CairnClient, job: JobView, flags: ConductFlags): Promise<void> {
  tell(`Job ${job.job_id}`, 'dim');
  await conduct(client, job, {
    ...flags,
    onResult: tellRows,
    beforeSave: putOutdatedAside,
    saveFile: (artifact, dir) => saveBatchFile(client, artifact, dir),
  });
}

function tellRows({ result }: JobView): void {
  const batch = batchResult.safeParse(result).data;
  if (!batch) return;
  const { rows, counts } = batch;
  const remarks = [
    ...rows.filter(({ status }) => status !== 'ok'),
    ...rows.filter(({ status, warnings }) => status === 'ok' && warnings.length > 0),
  ];
  for (const { row, status, warnings } of remarks.slice(0, MOST_LINES)) {
    const said = warnings.map(({ detail }) => detail).join(' ');
    tell(`Row ${row}${status === 'ok' ? '' : ` (${status})`}: ${said}`, status === 'ok' ? undefined : 'red');
  }
  if (remarks.length > MOST_LINES) tell(`… and ${remarks.length - MOST_LINES} more in the report.`, 'dim');
  tell(
    `${counts.ok} of ${rows.length} rows can be printed.${counts.reused > 0 ? ` ${counts.reused} did not change.` : ''}`,
  );
}
