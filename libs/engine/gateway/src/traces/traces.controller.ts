import { Controller } from '@nestjs/common';
import { routes, type Fields } from '#engine/contracts';
import { Platform } from '#engine/runtime';
import { Who, type Caller } from '../http/caller.js';
import { Id } from '../http/input.js';
import { Serves } from '../http/serves.js';
import { Jobs } from '../jobs/jobs.js';
import { traceOf } from './trace-of.js';

@Controller()
export class TracesController {
  constructor(
    private readonly platform: Platform,
    private readonly jobs: Jobs,
  ) {}

  @Serves(routes.trace)
  async trace(@Who() caller: Caller, @Id() id: string): Promise<Fields> {
    const { read, definitions } = this.platform.log;
    const job = await this.jobs.find(caller, id);
    return traceOf(await read.eventsOfJobs([job.id]), await definitions.get(job.definition));
  }
}
