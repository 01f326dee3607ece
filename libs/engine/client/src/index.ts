export { CairnError, hasEnded, isWorking } from '#engine/contracts';
export type {
  ArtifactView,
  CheckpointView,
  Frame,
  GenerateRequest,
  JobView,
  Page,
  QuestionView,
} from '#engine/contracts';
export { CairnClient, type JobName, type MoveOptions, type SettleOptions } from './client.js';
export { ApiError } from './errors.js';
export type { StreamOptions } from './stream.js';
export type { ClientOptions } from './transport.js';
