export { Draft, type Circumstances, type Conversation, type Lease } from './decide/draft.js';
export {
  isBusy,
  jobInProgress,
  moveJob,
  staleJob,
  staleQuestion,
  startJob,
  type StartTerms,
} from './decide/person-commands.js';
export { guestBudgetUsd } from './decide/guest-terms.js';
export { receiveReply } from './decide/replies.js';
export { cancelOrders, dueAt, MAX_RESEND_DELAY_MS, ordersAfter, sweep } from './decide/resume.js';
export { receiveReport } from './decide/worker-reports.js';
export { evolve, fold, foldAll } from './job/evolve.js';
export {
  allCalls,
  costOf,
  findCall,
  isResumable,
  reviewsOf,
  roundUsd,
  stepsThatAre,
  stepState,
  unreadReply,
  type Call,
  type Job,
} from './job/job.js';
export { findStep, editPointOf } from './job/scope.js';
export { evaluateFields } from './syntax/expression.js';
export { nearest, suggest } from './syntax/faults.js';
export { ceilingsOf, raisedLimits, spellsOut } from './syntax/limits.js';
export {
  referencesIn,
  definitionOf,
  parsePipelines,
  pipelineNamesIn,
  type PipelineSource,
} from './syntax/parse.js';
export {
  definition,
  flatten,
  pipelineJsonSchema,
  stepsOf,
  withDefaults,
  type Definition,
  type Pipeline,
  type Stage,
  type Step,
} from './syntax/schema.js';
export { wiringFaultsIn } from './wiring/wiring-faults.js';
export type { OutputShape, Signature } from './wiring/signature.js';
export { checkpointsOf } from './views/checkpoints.js';
export { signsOf, type CheckpointKind, type EventSign } from './views/checkpoint-signs.js';
export { gravityOf, Narrator } from './views/frames.js';
export { artifactViewOf, isoTime, jobViewOf, lastWordOf, resultOf, titleOf } from './views/job-view.js';
export type { Span } from './decide/uptime.js';
