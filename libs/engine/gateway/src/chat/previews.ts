import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import {
  CairnError,
  MAX_TEXT_BYTES,
  serviceOf,
  subjects,
  textTooLarge,
  type Fields,
  type GenerateRequest,
  type PreviewView,
} from '#engine/contracts';
import { outputOf, Platform } from '#engine/runtime';
import { checkUploads } from '../artifacts/check-uploads.js';
import type { Submission } from '../dialogue/dialogue.js';
import { Pipelines } from '../dialogue/pipelines.js';
import type { Caller } from '../http/caller.js';
import { Jobs } from '../jobs/jobs.js';
import { Commands } from './commands.js';

/** Says what a request would be taken to mean, and what it would cost, without starting anything. */
@Injectable()
export class Previews {
  constructor(
    private readonly platform: Platform,
    private readonly pipelines: Pipelines,
    private readonly commands: Commands,
    private readonly jobs: Jobs,
  ) {}

  async preview(caller: Caller, body: GenerateRequest): Promise<PreviewView> {
    const { owner, guest } = caller;
    const invoke = async <T>(action: string, input: Fields, output: z.ZodType<T>): Promise<T> => {
      const result = await this.commands.ask(
        subjects.invoke(serviceOf(action)),
        { action, input, owner, guest },
        true,
      );
      const { outcome } = result;
      // In a job it would be tried again. Only `step.error` is a fault of ours.
      if (outcome.kind === 'failed' && outcome.retryable && outcome.code !== 'step.error')
        throw new CairnError('service_unavailable', `The preview could not be finished. ${outcome.detail}`);
      return outputOf(action, result, output);
    };

    const intake = this.pipelines.openTo(caller, body.pipeline);
    const message = intake.checkMessage(body.message);
    const reading = await intake.dialogue.open(
      message,
      intake.checkContext(body.context),
      this.jobs.holdingsOf(caller),
    );
    await checkUploads(this.platform.log, owner, reading);
    await this.refuseLargeTexts(owner, reading);
    const options = intake.options(caller, body.options);
    return intake.dialogue.preview({ owner, message, mode: body.mode ?? null, options, reading, invoke });
  }

  /** An earlier release took texts of any size. They are refused here, before anyone reads them. */
  private async refuseLargeTexts(owner: string, { uploads = [] }: Submission): Promise<void> {
    for (const { id } of uploads.filter(({ kind }) => kind === 'text')) {
      const { name, size } = await this.platform.log.artifacts.open(owner, id);
      if (size > MAX_TEXT_BYTES) throw textTooLarge('document_too_large', name, size);
    }
  }
}
