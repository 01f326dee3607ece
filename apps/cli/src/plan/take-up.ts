import type { CairnClient } from '#client';
import type { JobView } from '#engine/contracts';
import { conductBatch } from '../jobs/conduct-batch.js';
import { conduct, type ConductFlags, type Conducting } from '../jobs/conduct.js';
import { commandName, hasPerson, tell } from '../terminal/output.js';
import { Coordinator } from './coordinator.js';
import { saveUnderName } from './plan-files.js';
import { foldersOf } from './plan-folders.js';

export interface TakeUpFlags extends ConductFlags {
  memory?: string;
}

/** The step that another try could mend. A verdict (of safety, the validator or the operator) is not one. */
export function failedStepOf({ status, error, todos }: JobView): string | undefined {
  if (!error?.step || error.code.startsWith('safety')) return undefined;
  const failed =
    status === 'FAILED' || (status === 'BLOCKED' && todos.some((todo) => todo.status === 'failed'));
  return failed ? error.step : undefined;
}

/** Conducts a job of any pipeline, in the way that suits it. */
export async function takeUp(client: CairnClient, job: JobView, flags: TakeUpFlags): Promise<void> {
  if (job.pipeline === 'batch') return conductBatch(client, job, flags);
  if (job.pipeline === 'image') {
    await conduct(client, job, flags);
    return;
  }

  const folders = await foldersOf(job.conversation_id, flags);
  const coordinator =
    job.pipeline === 'master_plan' ? new Coordinator(client, folders, flags.json === true) : undefined;
  const how: Conducting = {
    ...flags,
    // Silence is not approval: with nobody there, only --yes confirms a plan.
    confirm: flags.confirm !== false && (hasPerson() || flags.yes === true),
    saveFile: async (artifact) =>
      coordinator?.save(artifact) ??
      saveUnderName(folders.outputDir, artifact.name, await client.download(artifact.id)),
    ...(coordinator && {
      onFrame: (frame) => coordinator.onFrame(frame),
      onFinish: (at) => coordinator.finish(at),
    }),
  };
  tell(`Job ${job.job_id}`, 'dim');
  const last = await conduct(client, job, how);
  const failed = failedStepOf(last);
  if (failed !== undefined)
    tell(`To try "${failed}" again: ${commandName()} resume ${last.job_id}`, 'yellow');
}
