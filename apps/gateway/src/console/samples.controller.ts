import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { sampleQuery, type SampleQuery } from '#engine/contracts';
import { Pipelines } from '../dialogue/pipelines.js';
import { Who, type Caller } from '../http/caller.js';
import { QueryOf } from '../http/input.js';
import { Samples } from './samples.js';

@Controller('catalog')
export class SamplesController {
  private readonly samples: Samples;

  constructor({ catalog }: Pipelines) {
    this.samples = new Samples(catalog);
  }

  @Get('sample')
  async sample(
    @Who() _caller: Caller,
    @QueryOf(sampleQuery) query: SampleQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const png = await this.samples.draw(query);
    void reply.header('cache-control', 'private, max-age=3600');
    await (png ? reply.type('image/png').send(png) : reply.status(204).send());
  }
}
