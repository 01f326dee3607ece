import {
  batchOperation,
  batchResult,
  catalogView,
  designDocument,
  designRoutes,
  operation,
  requirements,
  routesForDesigns,
} from '#design/contracts';
import type { GatewayProduct } from '#engine/gateway';
import { BatchDialogue } from './batch/batch-dialogue.js';
import { CatalogController } from './catalog/catalog.controller.js';
import { SamplesController } from './catalog/samples.controller.js';
import { DesignDialogue } from './dialogue/design-dialogue.js';
import { Batches } from './openai/batches.js';
import { sendOpenAiError } from './openai/errors.js';
import { ImagesController } from './openai/images.controller.js';
import { ModelsController } from './openai/models.controller.js';
import { Pictures } from './openai/pictures.js';
import { ProofsController } from './proofs/proofs.controller.js';
import { wordQuestion } from './wording/word-question.js';

export const designGateway: GatewayProduct = {
  defaultPipeline: 'image',
  dialogues: {
    design: (config, settings) => new DesignDialogue(config, settings),
    batch: (config, settings) => new BatchDialogue(config, settings),
  },
  routes: { ...routesForDesigns, ...designRoutes },
  schemas: {
    Catalog: catalogView,
    Requirements: requirements,
    Design: designDocument,
    Operation: operation,
    BatchOperation: batchOperation,
    BatchResult: batchResult,
  },
  controllers: [CatalogController, ImagesController, ModelsController, ProofsController, SamplesController],
  providers: [Batches, Pictures],
  problemSenders: { '/v1/': sendOpenAiError },
  actions: (settings) => [wordQuestion(settings)],
};
