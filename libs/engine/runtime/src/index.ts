export { saveInParts } from '#engine/event-log';
export * from './config/config.js';
export {
  decodeText,
  loadConfig,
  loadPipelines,
  pipelineFiles,
  type ConfigFile,
} from './config/load-config.js';
export * from './config/settings.js';
export { strayFiles } from './config/stray-files.js';
export { unknownKeys } from './config/unknown-keys.js';
export * from './steps/action.js';
export * from './steps/local-context.js';
export * from './process/platform.js';
export * from './process/run.js';
export * from './process/service.js';
export { CheckpointBuffer } from './steps/checkpoint-buffer.js';
export { callJournalFor } from './steps/journalled-call.js';
export { checkedOutcome, failureFrom } from './steps/outcomes.js';
export { isPassing, reportToPlanner, type PlannerLink } from './steps/planner-link.js';
export { shareByName } from './steps/share-by-name.js';
export { outputOf } from './steps/step-context.js';
export * from './steps/worker-module.js';
export type { Logger } from './telemetry/logger.js';
export * from './telemetry/conventions.js';
export { otlpProtocols } from './telemetry/otlp-settings.js';
export { redactorFor } from './telemetry/redact.js';
export { continueTrace, currentTraceparent, inSpan, markSpan, startTelemetry } from './telemetry/tracing.js';
export * from './process/listen-fault.js';
