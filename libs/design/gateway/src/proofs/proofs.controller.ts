import { Controller, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import pLimit from 'p-limit';
import {
  designRoutes,
  generation,
  mockupQuery,
  proofQuery,
  type MockupQuery,
  type ProofQuery,
} from '#design/contracts';
import { CairnError } from '#engine/contracts';
import { Id, Jobs, QueryOf, sendFile, Serves, Who, type Caller } from '#engine/gateway';
import { resultOf } from '#engine/pipeline';
import { Platform } from '#engine/runtime';

const MOST_WAITING = 40;

@Controller()
export class ProofsController {
  /** Few at a time, so that a page of mockups leaves room for other requests. */
  private readonly inTurn = pLimit(2);

  constructor(
    private readonly platform: Platform,
    private readonly jobs: Jobs,
  ) {}

  @Serves(designRoutes.mockup)
  mockup(
    @Who() caller: Caller,
    @Id() id: string,
    @QueryOf(mockupQuery) query: MockupQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.send('mockup', caller, id, query, reply);
  }

  @Serves(designRoutes.proof)
  proof(
    @Who() caller: Caller,
    @Id() id: string,
    @QueryOf(proofQuery) query: ProofQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.send('proof', caller, id, query, reply);
  }

  private async send(
    kind: 'mockup' | 'proof',
    caller: Caller,
    jobId: string,
    query: MockupQuery,
    reply: FastifyReply,
  ): Promise<void> {
    const { settings, log } = this.platform;
    const job = await this.jobs.find(caller, jobId);
    const made = generation.safeParse(resultOf(job)?.generation).data;
    if (!made)
      throw new CairnError(
        'artifact_not_found',
        `The job ${jobId} has presented no design, so it has no ${kind}. It is ${job.status}.`,
      );
    if (this.inTurn.pendingCount >= MOST_WAITING)
      throw new CairnError('service_unavailable', 'Too many mockups and proofs are being drawn. Try again.');
    const read = async (id: string): Promise<Uint8Array> => (await log.artifacts.read(job.owner, id)).bytes;
    const { showResult } = await import('#design/steps/studio');
    const printing = { jobId, generation: made, metadata: job.metadata, read };
    const file = await this.inTurn(() => showResult(kind, printing, query, settings));
    await sendFile(reply, { ...file, name: file.download_name });
  }
}
