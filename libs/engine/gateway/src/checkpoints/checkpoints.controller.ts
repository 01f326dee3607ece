import { Controller } from '@nestjs/common';
import {
  checkpointsQuery,
  routes,
  type CheckpointsQuery,
  type CheckpointView,
  type Page,
} from '#engine/contracts';
import { Who, type Caller } from '../http/caller.js';
import { QueryOf } from '../http/input.js';
import { Serves } from '../http/serves.js';
import { CheckpointSearch } from './search.js';

@Controller()
export class CheckpointsController {
  constructor(private readonly search: CheckpointSearch) {}

  @Serves(routes.checkpoints)
  find(
    @Who() caller: Caller,
    @QueryOf(checkpointsQuery) query: CheckpointsQuery,
  ): Promise<Page<CheckpointView>> {
    return this.search.find(caller, query);
  }
}
