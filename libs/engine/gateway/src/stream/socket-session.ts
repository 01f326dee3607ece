import type { RawData, WebSocket } from 'ws';
import {
  CairnError,
  confirmRequest,
  generateRequest,
  messageRequest,
  socketRequest,
  stopRequest,
  type SocketReply,
  type SocketRequest,
} from '#engine/contracts';
import type { Logger } from '#engine/runtime';
import type { Door } from '../access/door.js';
import type { Chat } from '../chat/chat.js';
import type { Answered } from '../chat/commands.js';
import type { Caller } from '../http/caller.js';
import { checked, readJson } from '../http/input.js';
import { problemOf } from '../http/problems.js';
import type { Feed, Following } from './feed.js';
import { KEEP_ALIVE_MS, pump } from './pump.js';

/** One WebSocket. It follows one conversation: the one in its URL, or else the first that it sends a frame to. */
export class SocketSession {
  private conversationId: string | undefined;
  private handled: Promise<void> = Promise.resolve();

  constructor(
    private readonly socket: WebSocket,
    private readonly caller: Caller,
    private readonly feed: Feed,
    private readonly chat: Chat,
    private readonly door: Door,
    private readonly logger: Logger,
    private readonly deltas = false,
  ) {
    const keepAlive = setInterval(() => socket.ping(), KEEP_ALIVE_MS);
    socket.on('close', () => clearInterval(keepAlive));
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => {
      // Frames are taken in order, and none is read meanwhile, so a flood waits in the sender's own buffer.
      socket.pause();
      this.handled = this.handled.then(() => this.receive(data)).finally(() => socket.resume());
    });
  }

  stream(conversationId: string, following: Following): void {
    const { socket } = this;
    this.conversationId = conversationId;
    socket.on('close', following.close);
    if (socket.readyState !== socket.OPEN) following.close();
    pump(following, {
      send: (frame, flushed) => socket.send(JSON.stringify(frame), flushed),
      bufferedBytes: () => socket.bufferedAmount,
    }).then(
      (keptUp) => keptUp || socket.terminate(),
      (error: unknown) => {
        const { code, status } = problemOf(error, this.logger);
        socket.close(status < 500 ? 1000 : 1013, code);
      },
    );
  }

  private async receive(data: RawData): Promise<void> {
    let requestId: string | undefined;
    let reply: SocketReply;
    try {
      const request = checked(socketRequest, readJson(data as Buffer), 'The frame');
      requestId = request.request_id;
      await this.door.admitFrame(this.caller);
      const { job } = await this.carryOut(request);
      if (this.conversationId === undefined) {
        this.stream(
          job.conversation_id,
          await this.feed.follow(this.caller, job.conversation_id, { deltas: this.deltas }),
        );
      }
      reply = {
        type: 'accepted',
        request_id: requestId,
        job_id: job.job_id,
        conversation_id: job.conversation_id,
        job,
      };
    } catch (error) {
      const { code, detail } = problemOf(error, this.logger);
      reply = { type: 'error', request_id: requestId, error: { code, detail, step: null } };
    }
    await new Promise((flushed) => this.socket.send(JSON.stringify(reply), flushed));
  }

  private carryOut({
    type,
    request_id,
    idempotency_key,
    conversation_id,
    ...body
  }: SocketRequest): Promise<Answered> {
    const id = conversation_id ?? this.conversationId;
    if (this.conversationId !== undefined && id !== this.conversationId) {
      throw new CairnError('invalid_request', 'A socket serves one conversation. Open another for this one.');
    }
    const turn = { caller: this.caller, route: `WS ${type}`, idempotencyKey: idempotency_key };
    if (type === 'generate')
      return this.chat.generate(turn, checked(generateRequest, { ...body, conversation_id: id }));
    if (id === undefined) throw new CairnError('invalid_request', `A ${type} frame needs a conversation_id.`);
    if (type === 'message')
      return this.chat.message(turn, checked(messageRequest, { ...body, conversation_id: id }));
    return type === 'confirm'
      ? this.chat.confirm(turn, id, checked(confirmRequest, body))
      : this.chat.stop(turn, id, checked(stopRequest, body));
  }
}
