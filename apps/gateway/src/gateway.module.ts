import { Module } from '@nestjs/common';
import { ArtifactsController } from './artifacts/artifacts.controller.js';
import { ChatController } from './chat/chat.controller.js';
import { Chat } from './chat/chat.js';
import { Commands } from './chat/commands.js';
import { Previews } from './chat/previews.js';
import { CheckpointsController } from './checkpoints/checkpoints.controller.js';
import { CheckpointSearch } from './checkpoints/search.js';
import { ConsoleController } from './console/console.controller.js';
import { SamplesController } from './console/samples.controller.js';
import { Pipelines } from './dialogue/pipelines.js';
import { JobsController } from './jobs/jobs.controller.js';
import { Jobs } from './jobs/jobs.js';
import { OpenApiController } from './openapi/openapi.controller.js';
import { CatalogController } from './service/catalog.controller.js';
import { HealthController } from './service/health.controller.js';
import { EventsController } from './stream/events.controller.js';
import { Feed } from './stream/feed.js';
import { Sockets } from './stream/sockets.js';
import { Watcher } from './stream/watcher.js';

@Module({
  controllers: [
    ArtifactsController,
    CatalogController,
    ChatController,
    CheckpointsController,
    ConsoleController,
    EventsController,
    HealthController,
    JobsController,
    OpenApiController,
    SamplesController,
  ],
  providers: [Chat, CheckpointSearch, Commands, Feed, Jobs, Pipelines, Previews, Sockets, Watcher],
})
export class GatewayModule {}
