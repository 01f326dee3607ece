import { isIPv6 } from 'node:net';
import { Controller, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { routes } from '#engine/contracts';
import { Door } from '../access/door.js';
import { Who, type Caller } from '../http/caller.js';
import { Serves } from '../http/serves.js';

/** The pipelines as MCP tools, over streamable HTTP. */
@Controller()
export class McpController {
  constructor(private readonly door: Door) {}

  @Serves(routes.mcp)
  async serve(
    @Who() caller: Caller,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    this.door.holdOpen(caller, reply.raw);
    // Few deployments use it, and the others need not load it.
    const { answerOverHttp } = await import('#engine/mcp');
    const gone = new AbortController();
    reply.raw.once('close', () => gone.abort());
    const { headers, socket } = request;
    const { localAddress: address = '', localPort: port = 0 } = socket;
    const response = await answerOverHttp(webRequestOf(request, gone.signal), {
      // The tools call this same gateway, with the caller's own credential.
      url: `http://${isIPv6(address) ? `[${address}]` : address}:${port}`,
      apiKey: headers.authorization?.trim().split(/ +/)[1],
      user: headers['cairn-user']?.toString(),
    });
    await reply.send(response);
  }

  /** No session is kept, so there is none to listen to. The protocol says so by this status. */
  @Serves(routes.mcpListen)
  listen(@Res() reply: FastifyReply): void {
    void reply.status(405).header('allow', 'POST').send();
  }
}

function webRequestOf({ headers, body }: FastifyRequest, signal: AbortSignal): Request {
  const scheme = headers['x-forwarded-proto'] === 'https' ? 'https' : 'http';
  return new Request(`${scheme}://${headers.host ?? 'localhost'}/mcp`, {
    method: 'POST',
    headers: Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]),
    body: body instanceof Uint8Array ? Buffer.from(body) : null,
    signal,
  });
}
