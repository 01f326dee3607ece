import { Controller, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CairnError, messageOf, routes, type ArtifactView } from '#engine/contracts';
import { SLICE_BYTES } from '#engine/event-log';
import { artifactViewOf } from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import { Limits } from '../access/limits.js';
import { Signer } from '../access/signer.js';
import { Who, type Caller } from '../http/caller.js';
import { Id } from '../http/input.js';
import { Serves } from '../http/serves.js';
import { sendArtifact } from './send-file.js';
import type { Spool } from './spool.js';
import type { Upload } from './upload.js';
import { Uploads } from './uploads.js';

@Controller()
export class ArtifactsController {
  constructor(
    private readonly platform: Platform,
    private readonly signer: Signer,
    private readonly uploads: Uploads,
    private readonly limits: Limits,
  ) {}

  @Serves(routes.upload)
  async upload(@Who() caller: Caller, @Req() request: FastifyRequest): Promise<ArtifactView | undefined> {
    const { stored } = await this.uploads.accept(caller, request.raw, async (spool) => ({
      uploads: [await uploadIn(request, spool)],
    }));
    return stored.map((artifact) => this.signer.artifact(caller, artifactViewOf(artifact)))[0];
  }

  @Serves(routes.download)
  async download(@Who() caller: Caller, @Id() id: string, @Res() reply: FastifyReply): Promise<void> {
    const artifact = await this.platform.log.artifacts.open(caller.operator ? undefined : caller.owner, id);
    if (reply.raw.destroyed) return;
    if (artifact.size > SLICE_BYTES) reply.raw.once('close', this.limits.openDownload(caller));
    await sendArtifact(reply, artifact);
  }

  @Serves(routes.deleteUpload)
  delete(@Who() { owner }: Caller, @Id() id: string): Promise<void> {
    return this.platform.log.deleteUpload(owner, id);
  }
}

async function uploadIn(request: FastifyRequest, spool: Spool): Promise<Upload> {
  try {
    if (!request.isMultipart())
      return { read: await spool.take(request.raw), mediaType: request.headers['content-type'] };
    const part = await request.file();
    if (part?.fieldname === 'file')
      return { read: await spool.take(part.file), filename: part.filename, mediaType: part.mimetype };
  } catch (error) {
    if (error instanceof CairnError) throw error;
    throw new CairnError('invalid_request', `The form cannot be read: ${messageOf(error)}.`);
  }
  throw new CairnError('invalid_request', 'Send the file in the form field "file", or as the raw body.');
}
