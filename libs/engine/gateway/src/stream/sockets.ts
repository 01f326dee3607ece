import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { WebSocketServer } from 'ws';
import { addresses, CairnError, cleanJson, streamQuery, targetOf } from '#engine/contracts';
import { Platform } from '#engine/runtime';
import { Door } from '../access/door.js';
import { Chat } from '../chat/chat.js';
import { checked } from '../http/input.js';
import { problemOf } from '../http/problems.js';
import { MAX_BODY_BYTES } from '../http/server.js';
import { Feed } from './feed.js';
import { SocketSession } from './socket-session.js';

/** Accepts WebSockets at `/ws`. A bad request is refused with a problem document, before the upgrade. */
@Injectable()
export class Sockets implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: MAX_BODY_BYTES });

  constructor(
    private readonly host: HttpAdapterHost,
    private readonly platform: Platform,
    private readonly feed: Feed,
    private readonly chat: Chat,
    private readonly door: Door,
  ) {}

  onApplicationBootstrap(): void {
    const http = this.host.httpAdapter.getHttpServer() as Server;
    http.on('upgrade', (request, socket, head) => {
      socket.on('error', () => socket.destroy());
      this.accept(request, socket, head).catch((error: unknown) => this.refuse(socket, error));
    });
  }

  onModuleDestroy(): void {
    for (const socket of this.server.clients) {
      socket.close(1001, 'The gateway is shutting down. Reconnect with your cursor.');
      setTimeout(() => socket.terminate(), 500).unref();
    }
  }

  private async accept(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const url = new URL(request.url ?? '/', 'http://gateway');
    const { path } = targetOf(addresses.socket);
    if (url.pathname !== path)
      throw new CairnError('invalid_request', `Only ${path} can be upgraded, to a WebSocket.`);
    this.door.checkSite(request.headers);
    const caller = await this.door.admit(request);
    this.door.holdOpen(caller, socket);
    const query = checked(streamQuery, cleanJson(Object.fromEntries(url.searchParams)), 'The query');
    const id = query.conversation_id;
    const following = id === undefined ? undefined : await this.feed.follow(caller, id, query);
    if (following) socket.once('close', following.close);
    if (socket.destroyed) following?.close();
    this.server.handleUpgrade(request, socket, head, (webSocket) => {
      const session = new SocketSession(
        webSocket,
        caller,
        this.feed,
        this.chat,
        this.door,
        this.platform.logger,
        query.deltas,
      );
      if (id !== undefined && following) session.stream(id, following);
    });
  }

  private refuse(socket: Duplex, error: unknown): void {
    const problem = problemOf(error, this.platform.logger);
    const body = JSON.stringify(problem);
    const headers = [
      'Connection: close',
      'Content-Type: application/problem+json',
      `Content-Length: ${Buffer.byteLength(body)}`,
    ];
    socket.once('finish', () => socket.destroy());
    socket.end(
      [`HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status] ?? ''}`, ...headers, '', body].join('\r\n'),
    );
  }
}
