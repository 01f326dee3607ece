import { Module, type DynamicModule } from '@nestjs/common';
import { AccessController } from './access/access.controller.js';
import { Credentials } from './access/credentials.js';
import { Door } from './access/door.js';
import { Limits } from './access/limits.js';
import { Signer } from './access/signer.js';
import { ArtifactsController } from './artifacts/artifacts.controller.js';
import { Uploads } from './artifacts/uploads.js';
import { ChatController } from './chat/chat.controller.js';
import { Chat } from './chat/chat.js';
import { Commands } from './chat/commands.js';
import { Messages } from './chat/messages.js';
import { NewJobs } from './chat/new-jobs.js';
import { OutsideCommands } from './chat/outside-commands.js';
import { Previews } from './chat/previews.js';
import { CheckpointsController } from './checkpoints/checkpoints.controller.js';
import { CheckpointSearch } from './checkpoints/search.js';
import { ConsoleController } from './console/console.controller.js';
import { JobRequestController } from './console/job-request.controller.js';
import { Pipelines } from './dialogue/pipelines.js';
import { ConversationsController } from './jobs/conversations.controller.js';
import { JobsController } from './jobs/jobs.controller.js';
import { Jobs } from './jobs/jobs.js';
import { McpController } from './mcp/mcp.controller.js';
import { OpenApiController } from './openapi/openapi.controller.js';
import { Products } from './product.js';
import { HealthController } from './service/health.controller.js';
import { PipelinesController } from './service/pipelines.controller.js';
import { EventsController } from './stream/events.controller.js';
import { Feed } from './stream/feed.js';
import { Sockets } from './stream/sockets.js';
import { Watcher } from './stream/watcher.js';
import { TracesController } from './traces/traces.controller.js';

@Module({
  controllers: [
    AccessController,
    ArtifactsController,
    ChatController,
    CheckpointsController,
    ConsoleController,
    ConversationsController,
    EventsController,
    HealthController,
    JobRequestController,
    JobsController,
    McpController,
    OpenApiController,
    PipelinesController,
    TracesController,
  ],
  providers: [
    Credentials,
    Door,
    Limits,
    Signer,
    Chat,
    CheckpointSearch,
    Commands,
    Feed,
    Jobs,
    Messages,
    NewJobs,
    OutsideCommands,
    Pipelines,
    Previews,
    Sockets,
    Uploads,
    Watcher,
  ],
})
class GatewayModule {}

export const gatewayModule = (products: Products): DynamicModule => ({
  module: GatewayModule,
  controllers: products.all.flatMap((it) => it.controllers ?? []),
  providers: [{ provide: Products, useValue: products }, ...products.all.flatMap((it) => it.providers ?? [])],
});
