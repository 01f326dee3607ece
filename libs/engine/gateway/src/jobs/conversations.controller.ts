import { Controller, Get } from '@nestjs/common';
import {
  conversationsQuery,
  type ConversationsQuery,
  type ConversationView,
  type Page,
} from '#engine/contracts';
import { Who, type Caller } from '../http/caller.js';
import { QueryOf } from '../http/input.js';
import { Jobs } from './jobs.js';

@Controller('conversations')
export class ConversationsController {
  constructor(private readonly jobs: Jobs) {}

  @Get()
  list(
    @Who() caller: Caller,
    @QueryOf(conversationsQuery) query: ConversationsQuery,
  ): Promise<Page<ConversationView>> {
    return this.jobs.conversations(caller, query);
  }
}
