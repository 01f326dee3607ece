import { Controller } from '@nestjs/common';
import {
  conversationsQuery,
  routes,
  type ConversationsQuery,
  type ConversationView,
  type Page,
} from '#engine/contracts';
import { Who, type Caller } from '../http/caller.js';
import { QueryOf } from '../http/input.js';
import { Serves } from '../http/serves.js';
import { Jobs } from './jobs.js';

@Controller()
export class ConversationsController {
  constructor(private readonly jobs: Jobs) {}

  @Serves(routes.conversations)
  list(
    @Who() caller: Caller,
    @QueryOf(conversationsQuery) query: ConversationsQuery,
  ): Promise<Page<ConversationView>> {
    return this.jobs.conversations(caller, query);
  }
}
