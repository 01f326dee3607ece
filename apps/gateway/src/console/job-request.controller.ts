import { Controller, Get } from '@nestjs/common';
import { brief, type JobRequestView } from '#engine/contracts';
import { Who, type Caller } from '../http/caller.js';
import { Id } from '../http/input.js';
import { Jobs } from '../jobs/jobs.js';

/** All that a job was asked for, in one place, for the operator who reviews it. */
@Controller('jobs')
export class JobRequestController {
  constructor(private readonly jobs: Jobs) {}

  @Get(':id/request')
  async request(@Who() caller: Caller, @Id() id: string): Promise<JobRequestView> {
    const { input, answers, owner } = await this.jobs.find(caller, id);
    const design = brief.safeParse(input.brief).data;
    const said = design
      ? [...design.words, ...design.requirements.text_content]
      : [input.message, ...answers.map(({ answer }) => answer), input.edits].flat();
    return {
      texts: [...new Set(said.filter((text) => typeof text === 'string'))],
      reference_image: design?.requirements.reference_image ?? null,
      own: owner === caller.owner,
    };
  }
}
