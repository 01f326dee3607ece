export type { LocalFiles } from './desk.js';
export { answerOverHttp, serveOverStdio } from './transports.js';
