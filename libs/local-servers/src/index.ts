export { startNats } from './nats.js';
export { startPostgres } from './postgres.js';
export { freePort, type LocalServer, type ServerOptions } from './server-process.js';
