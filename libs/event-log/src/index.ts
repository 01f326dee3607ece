export type { DatabaseLocation } from './database/database.js';
export { EventLog } from './event-log.js';
export type { OwnedConversation } from './log/read.js';
export type { Retention } from './log/retention.js';
export type { JobFilter, JobKey } from './projections/job-index.js';
export type { RebuildReport } from './projections/rebuild.js';
export type { ArtifactContent } from './stores/artifacts.js';
export { Bucket, type BucketAccess } from './stores/bucket.js';
export type { TransferReport } from './transfer/format.js';
