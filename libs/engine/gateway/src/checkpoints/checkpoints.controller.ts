import { Controller, Get } from '@nestjs/common';
import { checkpointsQuery, type CheckpointsQuery, type CheckpointView, type Page } from '#engine/contracts';
import { Who, type Caller } from '../http/caller.js';
import { QueryOf } from '../http/input.js';
import { CheckpointSearch } from './search.js';

@Controller('checkpoints')
export class CheckpointsController {
  constructor(private readonly search: CheckpointSearch) {}

  @Get()
  find(
    @Who() caller: Caller,
    @QueryOf(checkpointsQuery) query: CheckpointsQuery,
  ): Promise<Page<CheckpointView>> {
    return this.search.find(caller, query);
  }
}
