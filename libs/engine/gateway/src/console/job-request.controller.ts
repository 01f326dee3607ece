import { Controller } from '@nestjs/common';
import { fields, routes, type JobRequestView } from '#engine/contracts';
import { Pipelines } from '../dialogue/pipelines.js';
import { Who, type Caller } from '../http/caller.js';
import { Id } from '../http/input.js';
import { Serves } from '../http/serves.js';
import { Jobs } from '../jobs/jobs.js';

/** All that a job was asked for, in one place, for the operator who reviews it. */
@Controller()
export class JobRequestController {
  constructor(
    private readonly jobs: Jobs,
    private readonly pipelines: Pipelines,
  ) {}

  @Serves(routes.jobRequest)
  async request(@Who() caller: Caller, @Id() id: string): Promise<JobRequestView> {
    const job = await this.jobs.find(caller, id);
    const { texts, ...rest } = (await this.pipelines.of(job)).dialogue.requestOf(job);
    const [context, options] = [job.input.context, job.input.options].map((it) => fields.safeParse(it).data);
    return { texts: [...new Set(texts)], ...rest, context, options, own: job.owner === caller.owner };
  }
}
