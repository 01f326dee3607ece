// `cairn/client`: the engine's client, with the products' routes.
export { CairnError, hasEnded, isWorking } from '#engine/contracts/plain';
export type {
  ArtifactView,
  CheckpointView,
  DeltaFrame,
  Frame,
  GenerateRequest,
  JobView,
  Page,
  QuestionView,
} from '#engine/contracts';
export {
  ApiError,
  type ClientOptions,
  type JobName,
  type MoveOptions,
  type SettleOptions,
  type StreamOptions,
} from '#engine/client';
export { CairnClient } from './client.js';
export type {
  BatchOperation,
  BatchResult,
  BatchRow,
  DesignDocument,
  Layer,
  Operation,
} from '#design/contracts';
