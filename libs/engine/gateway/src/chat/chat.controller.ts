import { Controller } from '@nestjs/common';
import {
  confirmRequest,
  generateRequest,
  messageRequest,
  routes,
  stopRequest,
  type ConfirmRequest,
  type GenerateRequest,
  type History,
  type JobView,
  type MessageRequest,
  type PreviewView,
  type StopRequest,
} from '#engine/contracts';
import { Who, type Caller } from '../http/caller.js';
import { Id, JsonBody } from '../http/input.js';
import { Serves } from '../http/serves.js';
import { Jobs } from '../jobs/jobs.js';
import { Chat } from './chat.js';
import { Previews } from './previews.js';
import { TheTurn, type HttpTurn } from './turn.js';

@Controller()
export class ChatController {
  constructor(
    private readonly chat: Chat,
    private readonly previews: Previews,
    private readonly jobs: Jobs,
  ) {}

  @Serves(routes.generate)
  generate(@TheTurn() turn: HttpTurn, @JsonBody(generateRequest) body: GenerateRequest): Promise<JobView> {
    return this.chat.generate(turn, body).then(turn.respond);
  }

  @Serves(routes.message)
  message(@TheTurn() turn: HttpTurn, @JsonBody(messageRequest) body: MessageRequest): Promise<JobView> {
    return this.chat.message(turn, body).then(turn.respond);
  }

  @Serves(routes.confirm)
  confirm(
    @TheTurn() turn: HttpTurn,
    @Id() id: string,
    @JsonBody(confirmRequest) body: ConfirmRequest,
  ): Promise<JobView> {
    return this.chat.confirm(turn, id, body).then(turn.respond);
  }

  @Serves(routes.stop)
  stop(
    @TheTurn() turn: HttpTurn,
    @Id() id: string,
    @JsonBody(stopRequest) body: StopRequest,
  ): Promise<JobView> {
    return this.chat.stop(turn, id, body).then(turn.respond);
  }

  @Serves(routes.preview)
  preview(@Who() caller: Caller, @JsonBody(generateRequest) body: GenerateRequest): Promise<PreviewView> {
    return this.previews.preview(caller, body);
  }

  @Serves(routes.history)
  history(@Who() caller: Caller, @Id() id: string): Promise<History> {
    return this.jobs.history(caller, id);
  }

  @Serves(routes.erase)
  erase(@Who() caller: Caller, @Id() id: string): Promise<void> {
    return this.chat.erase(caller, id);
  }
}
