export { startNats } from './nats.js';
export { startPgBouncer } from './pgbouncer.js';
export { startPostgres } from './postgres.js';
export { findProgram, pathDirs } from './programs.js';
export { freePort } from './free-port.js';
export { launch, type LocalServer, type ServerOptions } from './server-process.js';
