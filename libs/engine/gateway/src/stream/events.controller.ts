import { Controller, Headers, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { routes, streamQuery, type StreamQuery } from '#engine/contracts';
import { Platform } from '#engine/runtime';
import { Door } from '../access/door.js';
import { Who, type Caller } from '../http/caller.js';
import { Id, QueryOf } from '../http/input.js';
import { problemOf } from '../http/problems.js';
import { Serves } from '../http/serves.js';
import { Feed } from './feed.js';
import { KEEP_ALIVE_MS, pump } from './pump.js';

/** The live stream as server-sent events. They carry no event name, so `EventSource.onmessage` sees them all. */
@Controller()
export class EventsController {
  constructor(
    private readonly platform: Platform,
    private readonly feed: Feed,
    private readonly door: Door,
  ) {}

  @Serves(routes.events)
  async events(
    @Who() caller: Caller,
    @Id() conversationId: string,
    @QueryOf(streamQuery) { after, deltas }: StreamQuery,
    @Headers('last-event-id') lastEventId: string | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    this.door.holdOpen(caller, reply.raw);
    const following = await this.feed.follow(caller, conversationId, { after: lastEventId ?? after, deltas });
    const response = reply.hijack().raw;
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
    });
    response.write('retry: 1000\n\n');
    const keepAlive = setInterval(() => response.write(': still here\n\n'), KEEP_ALIVE_MS);
    response.on('close', following.close);
    if (response.destroyed) following.close();
    try {
      const keptUp = await pump(following, {
        send(frame, flushed) {
          const id = frame.type === 'delta' ? '' : `id: ${frame.cursor}\n`;
          response.write(`${id}data: ${JSON.stringify(frame)}\n\n`, flushed);
        },
        bufferedBytes: () => response.writableLength,
      });
      if (!keptUp) response.destroy();
    } catch (error) {
      // The stream just ends. The reader comes back, and gets the problem or the rest of the frames.
      problemOf(error, this.platform.logger);
    } finally {
      clearInterval(keepAlive);
      response.end();
    }
  }
}
