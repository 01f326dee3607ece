import { Module } from '@nestjs/common';
import { AccessController } from './access/access.controller.js';
import { Credentials } from './access/credentials.js';
import { Door } from './access/door.js';
import { Limits } from './access/limits.js';
import { Signer } from './access/signer.js';
import { ArtifactsController } from './artifacts/artifacts.controller.js';
import { ChatController } from './chat/chat.controller.js';
import { Chat } from './chat/chat.js';
import { Commands } from './chat/commands.js';
import { Previews } from './chat/previews.js';
import { CheckpointsController } from './checkpoints/checkpoints.controller.js';
import { CheckpointSearch } from './checkpoints/search.js';
import { ConsoleController } from './console/console.controller.js';
import { JobRequestController } from './console/job-request.controller.js';
import { SamplesController } from './console/samples.controller.js';
import { Pipelines } from './dialogue/pipelines.js';
import { JobsController } from './jobs/jobs.controller.js';
import { Jobs } from './jobs/jobs.js';
import { Batches } from './openai/batches.js';
import { ImagesController } from './openai/images.controller.js';
import { Pictures } from './openai/pictures.js';
import { OpenApiController } from './openapi/openapi.controller.js';
import { CatalogController } from './service/catalog.controller.js';
import { HealthController } from './service/health.controller.js';
import { EventsController } from './stream/events.controller.js';
import { Feed } from './stream/feed.js';
import { Sockets } from './stream/sockets.js';
import { Watcher } from './stream/watcher.js';
import { TracesController } from './traces/traces.controller.js';

@Module({
  controllers: [
    AccessController,
    ArtifactsController,
    CatalogController,
    ChatController,
    CheckpointsController,
    ConsoleController,
    EventsController,
    HealthController,
    ImagesController,
    JobRequestController,
    JobsController,
    OpenApiController,
    SamplesController,
    TracesController,
  ],
  providers: [
    Batches,
    Pictures,
    Credentials,
    Door,
    Limits,
    Signer,
    Chat,
    CheckpointSearch,
    Commands,
    Feed,
    Jobs,
    Pipelines,
    Previews,
    Sockets,
    Watcher,
  ],
})
export class GatewayModule {}
