export { EngineClient, withJson, type JobName, type MoveOptions, type SettleOptions } from './client.js';
export { ApiError } from './errors.js';
export type { StreamOptions } from './stream.js';
export type { ClientOptions } from './transport.js';
