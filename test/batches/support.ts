import { unzipSync } from 'fflate';
import type { BatchResult, CairnClient, JobView } from '#client';

/** A hat's files are small, and so are quickly made. */
export const HAT = {
  subject: 'none',
  product_type: 'hat',
  layout: 'jersey',
  text_content: ['Smith', '23'],
  inks: 1,
};

export const designOf = async (client: CairnClient, context: object = HAT) =>
  client.settle(
    await client.generate({
      message: 'a team design',
      mode: 'auto',
      context: { ...context },
      options: { seed: 1 },
    }),
  );

export const upload = async (
  client: CairnClient,
  file: string | Uint8Array<ArrayBuffer>,
  name = 'roster.csv',
) => (await client.upload(new Blob([file]), name)).id;

export const batchOf = (job: JobView) => job.result as unknown as BatchResult;

export async function archiveOf(client: CairnClient, job: JobView) {
  const files = unzipSync(
    await client.download(job.result!.artifacts.find(({ role }) => role === 'archive')!.id),
  );
  const text = (name: string) => new TextDecoder().decode(files[name]);
  return { files, text, pngs: Object.keys(files).filter((name) => name.startsWith('png/')) };
}

/** What the workers' own debug log says that they began for a job. */
export const stepsBegun = (output: string, job: JobView, action: string) =>
  output
    .split('\n')
    .filter((line) => line.includes('"step.started"') && line.includes(job.job_id) && line.endsWith('}'))
    .map((line) => JSON.parse(line) as { action: string; step: string })
    .filter((line) => line.action === action);
