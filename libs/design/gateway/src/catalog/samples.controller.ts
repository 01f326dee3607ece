import { Controller, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { designRoutes, sampleQuery, type SampleQuery } from '#design/contracts';
import { Serves, Who, QueryOf, type Caller } from '#engine/gateway';
import { Platform } from '#engine/runtime';
import { Samples } from './samples.js';

@Controller()
export class SamplesController {
  private readonly samples: Samples;

  constructor({ settings }: Platform) {
    this.samples = new Samples(settings);
  }

  @Serves(designRoutes.sample)
  async sample(
    @Who() _caller: Caller,
    @QueryOf(sampleQuery) query: SampleQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const png = await this.samples.draw(query);
    void reply.header('cache-control', 'private, max-age=3600');
    await (png ? reply.type('image/png').send(Buffer.from(png)) : reply.status(204).send());
  }
}
