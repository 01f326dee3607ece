/** A method and a path, as OpenAPI writes them. */
export type Address = `${Target['method']} /${string}`;

export interface Target {
  method: 'GET' | 'POST' | 'DELETE';
  path: string;
}

/** Where the engine's routes are. The controllers, the clients and `/openapi.json` all take them from here. */
export const addresses = {
  generate: 'POST /chat/generate',
  message: 'POST /chat/message',
  confirm: 'POST /chat/confirm/{conversation_id}',
  stop: 'POST /chat/stop/{conversation_id}',
  preview: 'POST /chat/preview',
  conversations: 'GET /conversations',
  history: 'GET /chat/history/{conversation_id}',
  erase: 'DELETE /chat/{conversation_id}',
  events: 'GET /chat/events/{conversation_id}',
  socket: 'GET /ws',
  jobs: 'GET /jobs',
  job: 'GET /jobs/{job_id}',
  jobRequest: 'GET /jobs/{job_id}/request',
  trace: 'GET /jobs/{job_id}/trace',
  fork: 'POST /jobs/{job_id}/fork',
  resume: 'POST /jobs/{job_id}/resume',
  signal: 'POST /jobs/{job_id}/signals/{name}',
  review: 'POST /jobs/{job_id}/review',
  checkpoints: 'GET /checkpoints',
  upload: 'POST /artifacts',
  download: 'GET /artifacts/{artifact_id}',
  deleteUpload: 'DELETE /artifacts/{artifact_id}',
  pipelines: 'GET /pipelines',
  mcp: 'POST /mcp',
  mcpListen: 'GET /mcp',
  me: 'GET /me',
  token: 'POST /tokens',
  createKey: 'POST /keys',
  keys: 'GET /keys',
  revokeKey: 'DELETE /keys/{key_id}',
  setKeyBudget: 'POST /keys/{key_id}/budget',
  spend: 'GET /spend',
  live: 'GET /health/live',
  ready: 'GET /health/ready',
  openApi: 'GET /openapi.json',
  consoleFile: 'GET /console/{file}',
  docs: 'GET /docs',
  console: 'GET /',
  embed: 'GET /embed',
} as const satisfies Record<string, Address>;

/** One text for each `{parameter}` of an address. */
type Values<Of extends string> = Of extends `${string}}${infer Rest}` ? [string, ...Values<Rest>] : [];

/** An address's method, and its path with each `{parameter}` written as `fill` says. */
export function partsOf(address: Address, fill?: (parameter: string) => string): Target {
  const [method, path] = address.split(' ') as [Target['method'], string];
  return { method, path: fill ? path.replace(/\{(\w+)\}/g, (_, name: string) => fill(name)) : path };
}

/** Where a request goes, given the values of its path's parameters in order. */
export function targetOf<Of extends Address>(address: Of, ...values: Values<Of>): Target {
  const left: string[] = [...values];
  return partsOf(address, () => encodeURIComponent(String(left.shift())));
}
