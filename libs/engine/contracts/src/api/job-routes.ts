import { z } from 'zod';
import { fields } from '../common/json.js';
import { addresses } from './addresses.js';
import { deltaFrame, frame, history } from './frames.js';
import { artifactView, checkpointView, conversationView, jobRequestView, jobView, pageOf } from './job.js';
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
import { describeRoutes, type RouteDescription } from './route.js';

/** What the routes that start or move a job have in common. */
export const movesJob = {
  query: waitQuery,
  headers: { 'Idempotency-Key': 'A repeat with the same body gets the first answer; another body gets 422.' },
  answers: {
    200: ['With `wait`: the job, once it needs a person or has ended.', jobView],
    202: ['Stored. The job as it stands.', jobView],
  },
} satisfies Partial<RouteDescription>;

/** The routes that run and read jobs. */
export const jobRoutes = describeRoutes(addresses, {
  generate: {
    ...movesJob,
    group: 'Conversations',
    summary: 'Start a job',
    description: '`GET /pipelines` gives the `context` and `options` that each pipeline takes.',
    body: generateRequest,
  },
  message: {
    ...movesJob,
    group: 'Conversations',
    summary: 'Answer, edit or start afresh',
    description:
      'Answers the open question, or edits the presented result as a new job. A stale `job_id` or `question_id` gets 409, as does a message while the job is working.',
    body: messageRequest,
  },
  confirm: {
    ...movesJob,
    group: 'Conversations',
    summary: 'Approve or reject the presented result',
    body: confirmRequest,
    example: { decision: 'approve' },
  },
  stop: {
    ...movesJob,
    group: 'Conversations',
    summary: 'Stop the open job',
    description: 'A job that has ended, or that awaits confirmation, gets 409.',
    body: stopRequest,
  },
  preview: {
    group: 'Conversations',
    summary: 'See how a request would be read',
    description: 'Stores and generates nothing.',
    body: generateRequest,
    answers: { 200: ['What was understood, what is missing and what it would cost.', previewView] },
  },
  conversations: {
    group: 'Conversations',
    summary: 'List or search your conversations',
    query: conversationsQuery,
    answers: { 200: ['A page of them, the one with the newest job first.', pageOf(conversationView)] },
  },
  history: {
    group: 'Conversations',
    summary: 'Read a conversation',
    answers: { 200: ['Its messages and jobs, oldest first.', history] },
  },
  erase: {
    group: 'Conversations',
    summary: 'Erase a conversation',
    description: 'Stops its open job, and removes its events and artifacts.',
    answers: { 204: ['Erased.'] },
  },
  events: {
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
  socket: {
    group: 'Streams',
    summary: 'Follow and drive a conversation by WebSocket',
    description:
      'Carries the frames of the event stream. It also takes `generate`, `message`, `confirm` and `stop` frames, with the bodies of those routes.',
    query: streamQuery,
    answers: { 101: ['The connection is now a WebSocket.'] },
  },
  jobs: {
    group: 'Jobs',
    summary: 'List jobs',
    description: 'Filter by metadata with `metadata.KEY=VALUE`.',
    query: jobsQuery,
    answers: { 200: ['A page of jobs, newest first.', pageOf(jobView)] },
  },
  job: {
    group: 'Jobs',
    summary: 'Read a job',
    answers: { 200: ['The job.', jobView] },
  },
  jobRequest: {
    group: 'Jobs',
    summary: 'Read what a job was asked for',
    answers: { 200: ['The words and the picture that the person gave.', jobRequestView] },
  },
  trace: {
    group: 'Jobs',
    summary: "Rebuild a job's trace from the log",
    answers: { 200: ['OTLP JSON, as a collector takes it at `/v1/traces`.', fields] },
  },
  fork: {
    ...movesJob,
    group: 'Jobs',
    summary: 'Run a job again from one of its steps',
    description: 'The new job reuses the steps before `from_step`, unless their input has changed.',
    body: forkRequest,
  },
  resume: {
    ...movesJob,
    group: 'Jobs',
    summary: 'Take a failed or stopped job up where it ended',
    description: 'The new job reuses every finished step and call, so nothing is paid for again.',
    body: resumeRequest,
    example: {},
  },
  signal: {
    ...movesJob,
    group: 'Jobs',
    summary: 'Send a signal to a job',
    description:
      'The body is any JSON, and becomes the output of the `wait` step that names the signal. One that comes early is kept, and a second of the same name changes nothing.',
    body: signalRequest,
    example: { amount: 42 },
  },
  review: {
    ...movesJob,
    group: 'Jobs',
    summary: 'Release or refuse a held job',
    description:
      'For operators. A job is held for safety, for a call of unknown outcome, or for an approval that its pipeline asks of an operator. Send its `review.hold_id`, so that a late decision cannot settle a later hold.',
    body: reviewRequest,
    example: { decision: 'approve' },
  },
  checkpoints: {
    group: 'Jobs',
    summary: 'Search checkpoints',
    description:
      '`event` is a glob such as `pali.*`, `severity` the lowest level wanted, and `since` a span such as `15m` or an ISO time.',
    query: checkpointsQuery,
    answers: { 200: ['A page of checkpoints, oldest first.', pageOf(checkpointView)] },
  },
  upload: {
    group: 'Artifacts',
    summary: 'Upload a picture or a text',
    body: { 'multipart/form-data': z.object({ file: z.file() }), 'application/octet-stream': null },
    answers: { 201: ['The stored artifact.', artifactView] },
  },
  download: {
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
  deleteUpload: {
    group: 'Artifacts',
    summary: 'Delete an upload',
    description: 'One that a conversation uses gets 409, and goes when that conversation is erased.',
    answers: { 204: ['Deleted.'] },
  },
});
