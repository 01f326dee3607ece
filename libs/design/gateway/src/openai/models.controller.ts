import { Controller } from '@nestjs/common';
import { designRoutes, OPENAI_MODEL, type ModelList } from '#design/contracts';
import { Serves, Who, type Caller } from '#engine/gateway';

/** Clients ask for this to test a key, and to fill their menu of models. */
@Controller()
export class ModelsController {
  @Serves(designRoutes.openAiModels)
  list(@Who() _caller: Caller): ModelList {
    return { object: 'list', data: [{ id: OPENAI_MODEL, object: 'model', created: 0, owned_by: 'cairn' }] };
  }
}
