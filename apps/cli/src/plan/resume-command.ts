import type { Command } from 'commander';
import type { CairnClient } from '#client';
import type { JobView } from '#engine/contracts';
import { withClient } from '../connection/connect.js';
import { withConductFlags } from '../jobs/design-commands.js';
import { amount } from '../terminal/arguments.js';
import { tell } from '../terminal/output.js';
import { failedStepOf, takeUp, type TakeUpFlags } from './take-up.js';

/** It failed, or was stopped before all its work was done. */
const isUnfinished = (job: JobView): boolean =>
  job.status === 'FAILED' ||
  failedStepOf(job) !== undefined ||
  (job.status === 'CANCELLED' && job.progress.progress_pct < 1);

/** The job that took over from a failed or revised one, so that resuming twice does not pay twice. */
async function successorOf(client: CairnClient, job: JobView): Promise<JobView> {
  if (job.status !== 'REVISED' && !isUnfinished(job)) return job;
  const { items } = await client.jobs({ conversation_id: job.conversation_id, limit: 200 });
  const next = items.find(({ parent_job_id: parent }) => parent === job.job_id);
  return next ? successorOf(client, next) : job;
}

export function addResumeCommand(program: Command): void {
  withConductFlags(program.command('resume'))
    .description('take up a job where it stands, go on after a failure or a stop, and save the files')
    .argument('<job>')
    .option('--memory <dir>', 'master_plan: the memory folder (default: as before)')
    .option('--budget <usd>', 'the most that another try may spend', amount)
    .action((jobId: string, flags: TakeUpFlags & { budget?: number }) =>
      withClient(async (client) => {
        let job = await successorOf(client, await client.job(jobId));
        if (isUnfinished(job)) {
          tell(
            `Trying ${job.error?.step ? `"${job.error.step}"` : 'it'} again. What had finished is kept.`,
            'dim',
          );
          job = await client.resume(job.job_id, { options: { budget_usd: flags.budget } });
        }
        await takeUp(client, job, flags);
      }),
    );
}
