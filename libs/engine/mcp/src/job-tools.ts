import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { decision } from '#engine/contracts';
import type { Desk } from './desk.js';
import { attend, confirmWithPerson, waitSeconds } from './follow.js';
import { resultFor, said } from './results.js';

const ofJob = z.object({ job_id: z.string() });
const following = ofJob.extend({ wait_seconds: waitSeconds });

export function addJobTools(server: McpServer, desk: Desk): void {
  const { client, local } = desk;

  server.registerTool(
    'job_status',
    {
      description: 'Takes a job up again: waits for it, and gives its question or its result.',
      inputSchema: following,
      annotations: { destructiveHint: false, idempotentHint: true },
    },
    ({ job_id: id, wait_seconds: seconds }, call) =>
      attend({ server, desk, call, seconds }, () => client.job(id)),
  );

  server.registerTool(
    'job_reply',
    {
      description:
        'Passes on what the person said: the answer to a job’s question, or a change to its result.',
      inputSchema: following.extend({ message: z.string().describe('The person’s own words.') }),
      annotations: { destructiveHint: false },
    },
    ({ job_id: id, message, wait_seconds: seconds }, call) =>
      attend({ server, desk, call, seconds }, async () => {
        const job = await client.job(id);
        return client.message(job, { message, question_id: job.questions[0]?.question_id });
      }),
  );

  server.registerTool(
    'job_confirm',
    {
      description:
        'Approves or rejects a result. Call it only after the person has seen the result and decided.',
      inputSchema: following.extend({ decision: decision.default('approve') }),
    },
    ({ job_id: id, decision: wanted, wait_seconds: seconds }, call) =>
      confirmWithPerson({ server, desk, call, seconds }, id, wanted),
  );

  server.registerTool(
    'job_stop',
    { description: 'Stops a job. What it has finished is kept for job_resume.', inputSchema: ofJob },
    async ({ job_id: id }) => resultFor(desk, await client.stop(await client.job(id))),
  );

  server.registerTool(
    'job_resume',
    {
      description:
        'Goes on with a job that failed or was stopped, without paying again for what it had finished.',
      inputSchema: following.extend({
        budget_usd: z
          .number()
          .nonnegative()
          .describe('A larger budget, if the person agreed to one.')
          .optional(),
      }),
      annotations: { destructiveHint: false },
    },
    ({ job_id: id, budget_usd, wait_seconds: seconds }, call) =>
      attend({ server, desk, call, seconds }, () => client.resume(id, { options: { budget_usd } })),
  );

  server.registerTool(
    'job_list',
    { description: 'Lists the latest jobs, the newest first.', annotations: { readOnlyHint: true } },
    async () => {
      const { items } = await client.jobs({ limit: 20 });
      const lines = items.map((job) =>
        [job.job_id, job.pipeline, job.status, job.created_at, job.title].join('  '),
      );
      return said(lines.join('\n') || 'There are no jobs yet.');
    },
  );

  if (!local) return;
  server.registerTool(
    'job_save',
    {
      description:
        'Saves a job’s files into a folder. No file that is there is lost: an outdated one may be renamed.',
      inputSchema: ofJob.extend({ directory: z.string().describe('An absolute path.') }),
      annotations: { destructiveHint: false, idempotentHint: true },
    },
    async ({ job_id: id, directory }) =>
      said((await local.save(await client.job(id), directory)).join('\n') || 'The job has no files yet.'),
  );
}
