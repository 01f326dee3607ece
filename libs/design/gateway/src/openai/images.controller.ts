import { Controller, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { designRoutes } from '#design/contracts';
import type { GenerateRequest } from '#engine/contracts';
import { Serves, TheTurn, readJson, Uploads, type HttpTurn } from '#engine/gateway';
import { Batches } from './batches.js';
import { Refusal, sendOpenAiError } from './errors.js';
import { Pictures, type Asked } from './pictures.js';
import { contextOf, readEditForm, readImagesRequest } from './request.js';

type ImageOrder = Pick<Asked, 'body' | 'references'>;

/** OpenAI's image routes, so that its clients get Cairn's gates by changing their base URL. */
@Controller()
export class ImagesController {
  constructor(
    private readonly uploads: Uploads,
    private readonly batches: Batches,
    private readonly pictures: Pictures,
  ) {}

  @Serves(designRoutes.openAiGenerate)
  generate(
    @TheTurn() turn: HttpTurn,
    @Req() { body }: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.serve(turn, reply, () => ({
      body: readImagesRequest(readJson(body instanceof Uint8Array ? body : undefined)),
      references: [],
    }));
  }

  @Serves(designRoutes.openAiEdit)
  edit(@TheTurn() turn: HttpTurn, @Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    return this.serve(turn, reply, async () => {
      const form = await this.uploads.accept(turn.caller, request.raw, (spool) =>
        readEditForm(request, spool),
      );
      return { body: form.body, references: form.stored };
    });
  }

  private async serve(
    turn: HttpTurn,
    reply: FastifyReply,
    read: () => ImageOrder | Promise<ImageOrder>,
  ): Promise<void> {
    const { headers, host } = reply.request;
    const gone = new AbortController();
    reply.raw.once('close', () => gone.abort());
    try {
      const { body, references } = await read();
      const job: GenerateRequest = {
        message: body.prompt,
        pipeline: 'image',
        mode: 'auto',
        context: contextOf(body, references),
        metadata: body.user ? { user: body.user } : {},
      };
      const isRetry = Number(headers['x-stainless-retry-count']) > 0;
      const batch = {
        count: body.n ?? 1,
        job,
        instructs: references.length > 0,
        request: [body, references[0]?.id, ...references.slice(1).map(({ id }) => id)],
        isRetry,
      };
      const outcomes = await this.batches.run(turn, batch, gone.signal);
      const origin = `${headers['x-forwarded-proto'] === 'https' ? 'https' : 'http'}://${host}`;
      await reply
        .status(200)
        .send(await this.pictures.answer({ caller: turn.caller, body, references, origin }, outcomes));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      sendOpenAiError(reply, error);
    }
  }
}
