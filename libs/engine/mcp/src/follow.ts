// A tool call is run again from its start with each answer of the person, so all that it knows is in its state.
import {
  inputRequired,
  inputResponse,
  type CallToolResult,
  type InputRequiredResult,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Decision, Frame, JobView } from '#engine/contracts';
import type { Desk } from './desk.js';
import { optionsOf, resultFor } from './results.js';

/** Under the minute after which most clients give a call up. */
const USUAL_WAIT_SECONDS = 45;

export const waitSeconds = z
  .int()
  .min(0)
  .max(3600)
  .optional()
  .describe(`How long to wait for the job before returning; ${USUAL_WAIT_SECONDS} by default.`);

interface ToolCall {
  server: McpServer;
  desk: Desk;
  call: ServerContext;
  seconds: number | undefined;
}

type Outcome = CallToolResult | InputRequiredResult;

/** It needs no signature: it names nothing that the caller could not name as an argument. */
const asked = z.object({ job_id: z.string(), question_id: z.string().optional() });

function stateOf({ mcpReq }: ServerContext): z.infer<typeof asked> | undefined {
  const state = mcpReq.requestState<string>();
  return state === undefined ? undefined : asked.parse(JSON.parse(state));
}

function answerIn({ mcpReq }: ServerContext): unknown {
  const response = inputResponse(mcpReq.inputResponses, 'person');
  return response.kind === 'elicit' && response.action === 'accept' ? response.content?.answer : undefined;
}

function canAskPerson({ server }: McpServer): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- The one way that serves both eras of the protocol.
  const { elicitation } = server.getClientCapabilities() ?? {};
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

const askPerson = (message: string, answer: z.ZodType, state: z.infer<typeof asked>): InputRequiredResult =>
  inputRequired({
    inputRequests: { person: inputRequired.elicit({ message, requestedSchema: z.object({ answer }) }) },
    requestState: JSON.stringify(state),
  });

/** Moves a job by `begin`, and stays with it, putting its questions to the person, until it has something to show. */
export async function attend(tool: ToolCall, begin: () => Promise<JobView>): Promise<Outcome> {
  const { server, desk, call } = tool;
  const state = stateOf(call);
  let job = await (state?.question_id === undefined ? begin() : desk.client.job(state.job_id));
  if (state?.question_id !== undefined) {
    const message = answerIn(call);
    // The person has put the question aside, and it stays open.
    if (typeof message !== 'string' || message.trim() === '') return resultFor(desk, job);
    job = await desk.client.message(job, { question_id: state.question_id, message });
  }
  job = await waitFor(tool, job);
  const [question] = job.questions;
  if (!question || !canAskPerson(server)) return resultFor(desk, job);
  const message = [question.content, ...optionsOf(question)].join('\n');
  const answer = z.string().meta({ title: 'Your answer' });
  return askPerson(message, answer, { job_id: job.job_id, question_id: question.question_id });
}

/** Where the client can ask the person, their own word decides, and not the model's account of it. */
export async function confirmWithPerson(tool: ToolCall, jobId: string, decision: Decision): Promise<Outcome> {
  const { server, desk, call } = tool;
  const state = stateOf(call);
  if (state?.question_id === undefined && canAskPerson(server)) {
    const job = await desk.client.job(jobId);
    if (state && answerIn(call) !== true)
      return resultFor(desk, job, 'The person did not agree, so nothing has changed.');
    if (!state && job.status !== 'COMPLETED' && !job.review) {
      const title = decision === 'approve' ? 'Approve' : 'Reject';
      const warnings = (job.result?.warnings ?? []).map(({ detail }) => `Note: ${detail}`);
      const message = [`${title} the result of “${job.title}”?`, ...warnings].join('\n');
      return askPerson(message, z.boolean().meta({ title }), { job_id: jobId });
    }
  }
  return attend(tool, async () => {
    const job = await desk.client.job(jobId);
    // The machine's own user is an operator, and an agent must not review with that right.
    return job.review ? job : desk.client.confirm(job, decision);
  });
}

/** A call that is given up leaves its job running, to be taken up again. */
async function waitFor({ desk: { client }, call, seconds }: ToolCall, job: JobView): Promise<JobView> {
  const timeUp = new AbortController();
  const timer = setTimeout(() => timeUp.abort(), (seconds ?? USUAL_WAIT_SECONDS) * 1000);
  const signal = AbortSignal.any([timeUp.signal, call.mcpReq.signal]);
  try {
    return await client.settle(job, { signal, onFrame: progressTeller(call) });
  } catch (error) {
    if (!signal.aborted) throw error;
    return await client.job(job.job_id);
  } finally {
    clearTimeout(timer);
  }
}

function progressTeller({ mcpReq }: ServerContext): (frame: Frame) => void {
  const progressToken = mcpReq._meta?.progressToken;
  // The protocol wants a number that only rises, which a share of the steps does not when a loop goes back.
  let progress = 0;
  return (frame) => {
    if (progressToken === undefined || frame.type !== 'progress') return;
    const doing = frame.todos
      .filter(({ status }) => status === 'in_progress')
      .map(({ description }) => description);
    if (doing.length === 0) return;
    const message = `${Math.round(frame.progress.progress_pct * 100)}%: ${doing.join('; ')}`;
    const params = { progressToken, progress: (progress += 1), message };
    // A client that has gone misses nothing that the result will not say.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  };
}
