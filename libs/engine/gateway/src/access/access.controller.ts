import { Controller, Delete, Get, Post } from '@nestjs/common';
import {
  CairnError,
  keyRequest,
  tokenRequest,
  type KeyRequest,
  type KeyView,
  type NewKey,
  type TokenRequest,
  type TokenView,
} from '#engine/contracts';
import type { EventLog } from '#engine/event-log';
import { Platform } from '#engine/runtime';
import { Who, type Caller } from '../http/caller.js';
import { Id, JsonBody } from '../http/input.js';
import { Signer } from './signer.js';

@Controller()
export class AccessController {
  constructor(
    private readonly platform: Platform,
    private readonly signer: Signer,
  ) {}

  @Post('tokens')
  token(@Who() caller: Caller, @JsonBody(tokenRequest) { expires_in: seconds }: TokenRequest): TokenView {
    if (caller.credential === 'token')
      throw new CairnError('forbidden', 'A token cannot renew itself. Use the key.');
    return this.signer.token(caller, seconds * 1000);
  }

  @Post('keys')
  create(@Who() caller: Caller, @JsonBody(keyRequest) request: KeyRequest): Promise<NewKey> {
    return this.keysFor(caller).create(request);
  }

  @Get('keys')
  async list(@Who() caller: Caller): Promise<{ items: KeyView[] }> {
    return { items: await this.keysFor(caller).list() };
  }

  @Delete('keys/:id')
  revoke(@Who() caller: Caller, @Id() id: string): Promise<KeyView> {
    return this.keysFor(caller).revoke(id);
  }

  /** Not for tokens, or one that leaked from a browser could be made to last for ever. */
  private keysFor({ operator, credential }: Caller): EventLog['keys'] {
    if (operator && credential !== 'token') return this.platform.log.keys;
    throw new CairnError('forbidden', 'Keys are managed with a key that has the operator scope.');
  }
}
