import {
  catalog,
  CATALOG_FILE,
  catalogView,
  designDocument,
  designRoutes,
  operation,
  requirements,
} from '#design/contracts';
import type { GatewayProduct } from '#engine/gateway';
import { CatalogController } from './catalog/catalog.controller.js';
import { SamplesController } from './catalog/samples.controller.js';
import { DesignDialogue } from './dialogue/design-dialogue.js';
import { Batches } from './openai/batches.js';
import { sendOpenAiError } from './openai/errors.js';
import { ImagesController } from './openai/images.controller.js';
import { Pictures } from './openai/pictures.js';
import { wordQuestion } from './wording/word-question.js';

export const designGateway: GatewayProduct = {
  defaultPipeline: 'image',
  dialogues: {
    design: (config, settings) => new DesignDialogue(config.read(CATALOG_FILE, catalog), settings),
  },
  routes: designRoutes,
  schemas: { Catalog: catalogView, Requirements: requirements, Design: designDocument, Operation: operation },
  controllers: [CatalogController, ImagesController, SamplesController],
  providers: [Batches, Pictures],
  problemSenders: { '/v1/': sendOpenAiError },
  actions: (settings) => [wordQuestion(settings)],
};
