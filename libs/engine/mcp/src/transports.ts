import { once } from 'node:events';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { EngineClient, type ClientOptions } from '#engine/client';
import type { Desk } from './desk.js';
import { mcpServerAt } from './server.js';

/** Nothing is kept between requests, so any gateway can answer the next. */
export function answerOverHttp(request: Request, caller: ClientOptions): Promise<Response> {
  const desk = { client: new EngineClient(caller), publicUrl: new URL(request.url).origin };
  return createMcpHandler(() => mcpServerAt(desk)).fetch(request);
}

/** Ends when the client closes standard input. */
export async function serveOverStdio(desk: Desk): Promise<void> {
  const served = serveStdio(() => mcpServerAt(desk));
  await once(process.stdin, 'close');
  await served.close();
}
