// `cairn/testing`: runs a pipeline in memory. docs/testing.md shows its use.
export { CairnError } from '#engine/contracts/plain';
export type { JobView } from '#engine/contracts';
export { testPipeline, type PipelineTest, type StartRequest } from './pipeline-test.js';
export type { HttpRequest, ModelRequest, Script, TestOptions } from './options.js';
