import { z } from 'zod';
import { fields } from '../common/json.js';
import {
  callerView,
  keyBudgetRequest,
  keyRequest,
  keyView,
  newKey,
  tokenRequest,
  tokenView,
} from './access.js';
import { deltaFrame, frame, history } from './frames.js';
import { artifactView, checkpointView, conversationView, jobRequestView, jobView, pageOf } from './job.js';
import { pipelineView } from './pipeline.js';
import { previewView } from './preview.js';
import {
  checkpointsQuery,
  confirmRequest,
  conversationsQuery,
  forkRequest,
  generateRequest,
  jobsQuery,
  messageRequest,
  resumeRequest,
  reviewRequest,
  signalRequest,
  stopRequest,
  streamQuery,
  waitQuery,
} from './requests.js';
import { spendQuery, spendReport } from './spend.js';

/** A schema means JSON. Anything else is given by media type, with null for bytes. */
export type Payload = z.ZodType | Record<string, z.ZodType | null>;

export interface Route {
  /** The operation's id. */
  name: string;
  group: string;
  summary: string;
  description?: string;
  query?: z.ZodObject;
  /** Request headers, with what each does. */
  headers?: Record<string, string>;
  body?: Payload;
  /** A body that works as it stands. */
  example?: object;
  /** The answers other than problem documents, by status. */
  answers: Record<number, [description: string, payload?: Payload]>;
  /** Needs no credentials. */
  public?: true;
}

/** What the routes that start or move a job have in common. */
export const movesJob = {
  query: waitQuery,
  headers: { 'Idempotency-Key': 'A repeat with the same body gets the first answer; another body gets 422.' },
  answers: {
    200: ['With `wait`: the job, once it needs a person or has ended.', jobView],
    202: ['Stored. The job as it stands.', jobView],
  },
} satisfies Partial<Route>;

const page = (summary: string): Omit<Route, 'name'> => ({
  group: 'Service',
  summary,
  answers: { 200: ['A web page.', { 'text/html': null }] },
  public: true,
});

const health = z.object({ status: z.string() });

export type Routes = Record<`${'GET' | 'POST' | 'DELETE'} /${string}`, Route>;

/** The routes that run and read jobs. A product may describe one again, with its own examples and schemas. */
export const jobRoutes = {
  'POST /chat/generate': {
    ...movesJob,
    name: 'generate',
    group: 'Conversations',
    summary: 'Start a job',
    description: '`GET /pipelines` gives the `context` and `options` that each pipeline takes.',
    body: generateRequest,
  },
  'POST /chat/message': {
    ...movesJob,
    name: 'message',
    group: 'Conversations',
    summary: 'Answer, edit or start afresh',
    description:
      'Answers the open question, or edits the presented result as a new job. A stale `job_id` or `question_id` gets 409, as does a message while the job is working.',
    body: messageRequest,
  },
  'POST /chat/confirm/{conversation_id}': {
    ...movesJob,
    name: 'confirm',
    group: 'Conversations',
    summary: 'Approve or reject the presented result',
    body: confirmRequest,
    example: { decision: 'approve' },
  },
  'POST /chat/stop/{conversation_id}': {
    ...movesJob,
    name: 'stop',
    group: 'Conversations',
    summary: 'Stop the open job',
    description: 'A job that has ended, or that awaits confirmation, gets 409.',
    body: stopRequest,
  },
  'POST /chat/preview': {
    name: 'preview',
    group: 'Conversations',
    summary: 'See how a request would be read',
    description: 'Stores and generates nothing.',
    body: generateRequest,
    answers: { 200: ['What was understood, what is missing and what it would cost.', previewView] },
  },
  'GET /conversations': {
    name: 'conversations',
    group: 'Conversations',
    summary: 'List or search your conversations',
    query: conversationsQuery,
    answers: { 200: ['A page of them, the one with the newest job first.', pageOf(conversationView)] },
  },
  'GET /chat/history/{conversation_id}': {
    name: 'history',
    group: 'Conversations',
    summary: 'Read a conversation',
    answers: { 200: ['Its messages and jobs, oldest first.', history] },
  },
  'DELETE /chat/{conversation_id}': {
    name: 'erase',
    group: 'Conversations',
    summary: 'Erase a conversation',
    description: 'Stops its open job, and removes its events and artifacts.',
    answers: { 204: ['Erased.'] },
  },
  'GET /chat/events/{conversation_id}': {
    name: 'events',
    group: 'Streams',
    summary: 'Follow a conversation by server-sent events',
    description: 'Without `after`, the stream starts at the beginning of the conversation.',
    query: streamQuery.pick({ after: true, deltas: true }),
    headers: { 'Last-Event-ID': 'A cursor. It takes the place of `after`.' },
    answers: {
      200: [
        'One frame for each event, with its cursor as the id. A delta has none.',
        { 'text/event-stream': z.union([frame, deltaFrame]) },
      ],
    },
  },
  'GET /ws': {
    name: 'socket',
    group: 'Streams',
    summary: 'Follow and drive a conversation by WebSocket',
    description:
      'Carries the frames of the event stream. It also takes `generate`, `message`, `confirm` and `stop` frames, with the bodies of those routes.',
    query: streamQuery,
    answers: { 101: ['The connection is now a WebSocket.'] },
  },
  'GET /jobs': {
    name: 'jobs',
    group: 'Jobs',
    summary: 'List jobs',
    description: 'Filter by metadata with `metadata.KEY=VALUE`.',
    query: jobsQuery,
    answers: { 200: ['A page of jobs, newest first.', pageOf(jobView)] },
  },
  'GET /jobs/{job_id}': {
    name: 'job',
    group: 'Jobs',
    summary: 'Read a job',
    answers: { 200: ['The job.', jobView] },
  },
  'GET /jobs/{job_id}/request': {
    name: 'jobRequest',
    group: 'Jobs',
    summary: 'Read what a job was asked for',
    answers: { 200: ['The words and the picture that the person gave.', jobRequestView] },
  },
  'GET /jobs/{job_id}/trace': {
    name: 'trace',
    group: 'Jobs',
    summary: "Rebuild a job's trace from the log",
    answers: { 200: ['OTLP JSON, as a collector takes it at `/v1/traces`.', fields] },
  },
  'POST /jobs/{job_id}/fork': {
    ...movesJob,
    name: 'fork',
    group: 'Jobs',
    summary: 'Run a job again from one of its steps',
    description: 'The new job reuses the steps before `from_step`, unless their input has changed.',
    body: forkRequest,
  },
  'POST /jobs/{job_id}/resume': {
    ...movesJob,
    name: 'resume',
    group: 'Jobs',
    summary: 'Take a failed or stopped job up where it ended',
    description: 'The new job reuses every finished step and call, so nothing is paid for again.',
    body: resumeRequest,
    example: {},
  },
  'POST /jobs/{job_id}/signals/{name}': {
    ...movesJob,
    name: 'signal',
    group: 'Jobs',
    summary: 'Send a signal to a job',
    description:
      'The body is any JSON, and becomes the output of the `wait` step that names the signal. One that comes early is kept, and a second of the same name changes nothing.',
    body: signalRequest,
    example: { amount: 42 },
  },
  'POST /jobs/{job_id}/review': {
    ...movesJob,
    name: 'review',
    group: 'Jobs',
    summary: 'Release or refuse a held job',
    description:
      'For operators. A job is held for safety, for a call of unknown outcome, or for an approval that its pipeline asks of an operator. Send its `review.hold_id`, so that a late decision cannot settle a later hold.',
    body: reviewRequest,
    example: { decision: 'approve' },
  },
  'GET /checkpoints': {
    name: 'checkpoints',
    group: 'Jobs',
    summary: 'Search checkpoints',
    description:
      '`event` is a glob such as `pali.*`, `severity` the lowest level wanted, and `since` a span such as `15m` or an ISO time.',
    query: checkpointsQuery,
    answers: { 200: ['A page of checkpoints, oldest first.', pageOf(checkpointView)] },
  },
  'POST /artifacts': {
    name: 'upload',
    group: 'Artifacts',
    summary: 'Upload a picture or a text',
    body: { 'multipart/form-data': z.object({ file: z.file() }), 'application/octet-stream': null },
    answers: { 201: ['The stored artifact.', artifactView] },
  },
  'GET /artifacts/{artifact_id}': {
    name: 'download',
    group: 'Artifacts',
    summary: 'Download an artifact',
    headers: {
      Range: 'One range of bytes, such as `bytes=1000-`.',
      'If-Range': 'The `ETag` of an earlier answer. With another, the whole file is sent.',
    },
    answers: {
      200: ['Its bytes, under its own media type.', { '*/*': null }],
      206: ['The range that was asked for.', { '*/*': null }],
    },
  },
  'DELETE /artifacts/{artifact_id}': {
    name: 'deleteUpload',
    group: 'Artifacts',
    summary: 'Delete an upload',
    description: 'One that a conversation uses gets 409, and goes when that conversation is erased.',
    answers: { 204: ['Deleted.'] },
  },
} satisfies Routes;

const serviceRoutes: Routes = {
  'GET /pipelines': {
    name: 'pipelines',
    group: 'Catalogue',
    summary: 'List the pipelines',
    answers: {
      200: ['Each with its steps and its input schema.', z.object({ items: z.array(pipelineView) })],
    },
  },
  'POST /mcp': {
    name: 'mcp',
    group: 'Catalogue',
    summary: 'Use the pipelines as MCP tools',
    description: 'The Model Context Protocol over streamable HTTP, without sessions.',
    headers: { Accept: 'Both `application/json` and `text/event-stream`.' },
    body: z.looseObject({ jsonrpc: z.literal('2.0'), method: z.string() }),
    example: { jsonrpc: '2.0', id: 1, method: 'tools/list' },
    answers: {
      200: [
        'The JSON-RPC answer, after any progress.',
        { 'application/json': null, 'text/event-stream': null },
      ],
      202: ['A notification was taken.'],
    },
  },
  'GET /mcp': {
    name: 'mcpListen',
    group: 'Catalogue',
    summary: 'Learn that MCP has no stream of its own here',
    answers: { 405: ['Always. MCP clients take it to mean that they need not listen.'] },
  },
  'GET /me': {
    name: 'me',
    group: 'Access',
    summary: 'Learn whom a credential stands for',
    answers: { 200: ['The caller.', callerView] },
  },
  'POST /tokens': {
    name: 'token',
    group: 'Access',
    summary: 'Get a short-lived token for a browser',
    description:
      'It stands for the caller, or with `Cairn-User` for that user alone. Send it as a bearer credential, or as `?token=` on the two streams. It can lower limits, and never raise them.',
    body: tokenRequest,
    answers: { 201: ['The token.', tokenView] },
  },
  'POST /keys': {
    name: 'createKey',
    group: 'Access',
    summary: 'Make an API key',
    description: 'Operators only.',
    body: keyRequest,
    example: { name: 'shop', scopes: ['delegate'] },
    answers: { 201: ['The key, which is shown this once.', newKey] },
  },
  'GET /keys': {
    name: 'keys',
    group: 'Access',
    summary: 'List API keys',
    description: 'Operators only.',
    answers: { 200: ['Every key, oldest first.', z.object({ items: z.array(keyView) })] },
  },
  'DELETE /keys/{key_id}': {
    name: 'revokeKey',
    group: 'Access',
    summary: 'Revoke an API key',
    description: 'Operators only. Tokens, links and streams that were made with it end too.',
    answers: { 200: ['The revoked key.', keyView] },
  },
  'POST /keys/{key_id}/budget': {
    name: 'setKeyBudget',
    group: 'Access',
    summary: "Set a key's daily budget",
    description:
      'Operators only. It covers the key, its users and their tokens, and holds from the next call.',
    body: keyBudgetRequest,
    example: { daily_budget_usd: 50 },
    answers: { 200: ['The key.', keyView] },
  },
  'GET /spend': {
    name: 'spend',
    group: 'Access',
    summary: 'Sum what was spent, by day, key, user, pipeline or model',
    description: 'Operators only. Erased conversations are included.',
    query: spendQuery,
    answers: { 200: ['The sums.', spendReport] },
  },
  'GET /health/live': {
    name: 'live',
    group: 'Service',
    summary: 'Liveness probe',
    answers: { 200: ['The process runs.', health] },
    public: true,
  },
  'GET /health/ready': {
    name: 'ready',
    group: 'Service',
    summary: 'Readiness probe',
    answers: { 200: ['The database and the bus can be reached.', health] },
    public: true,
  },
  'GET /openapi.json': {
    name: 'openApi',
    group: 'Service',
    summary: 'This description, as OpenAPI 3.1',
    answers: { 200: ['The document.', fields] },
    public: true,
  },
  'GET /docs': { name: 'docs', ...page('This description, as a page') },
  'GET /': { name: 'console', ...page('The console') },
  'GET /embed': { name: 'embed', ...page('The Studio alone, for a shop to frame') },
  'GET /console/{file}': {
    name: 'consoleFile',
    group: 'Service',
    summary: 'A script, style sheet or font of the console',
    answers: { 200: ['The file.', { '*/*': null }] },
    public: true,
  },
};

/** Every route of a gateway. `/openapi.json` is made from this table, and a test holds it to the real routes. */
export const routesWith = (...products: Routes[]): Routes =>
  [jobRoutes, ...products, serviceRoutes].reduce<Routes>((all, routes) => ({ ...all, ...routes }), {});
