import { Controller, Param } from '@nestjs/common';
import {
  forkRequest,
  jobsQuery,
  resumeRequest,
  reviewRequest,
  routes,
  signalRequest,
  type ForkRequest,
  type JobsQuery,
  type JobView,
  type Page,
  type ResumeRequest,
  type ReviewRequest,
} from '#engine/contracts';
import { Chat } from '../chat/chat.js';
import { OutsideCommands } from '../chat/outside-commands.js';
import { TheTurn, type HttpTurn } from '../chat/turn.js';
import { Who, type Caller } from '../http/caller.js';
import { Id, JsonBody, QueryOf } from '../http/input.js';
import { Serves } from '../http/serves.js';
import { Jobs } from './jobs.js';

@Controller()
export class JobsController {
  constructor(
    private readonly jobs: Jobs,
    private readonly chat: Chat,
    private readonly outside: OutsideCommands,
  ) {}

  @Serves(routes.jobs)
  list(@Who() caller: Caller, @QueryOf(jobsQuery.loose()) query: JobsQuery): Promise<Page<JobView>> {
    return this.jobs.list(caller, query);
  }

  @Serves(routes.job)
  one(@Who() caller: Caller, @Id() id: string): Promise<JobView> {
    return this.jobs.view(caller, id);
  }

  @Serves(routes.review)
  review(
    @TheTurn() turn: HttpTurn,
    @Id() id: string,
    @JsonBody(reviewRequest) body: ReviewRequest,
  ): Promise<JobView> {
    return this.outside.review(turn, id, body).then(turn.respond);
  }

  @Serves(routes.signal)
  signal(
    @TheTurn() turn: HttpTurn,
    @Id() id: string,
    @Param('name') name: string,
    @JsonBody(signalRequest) payload: unknown,
  ): Promise<JobView> {
    return this.outside.signal(turn, id, name, payload).then(turn.respond);
  }

  @Serves(routes.resume)
  resume(
    @TheTurn() turn: HttpTurn,
    @Id() id: string,
    @JsonBody(resumeRequest) body: ResumeRequest,
  ): Promise<JobView> {
    return this.chat.resume(turn, id, body).then(turn.respond);
  }

  @Serves(routes.fork)
  fork(
    @TheTurn() turn: HttpTurn,
    @Id() id: string,
    @JsonBody(forkRequest) body: ForkRequest,
  ): Promise<JobView> {
    return this.chat.fork(turn, id, body).then(turn.respond);
  }
}
