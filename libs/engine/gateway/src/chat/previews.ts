import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import { serviceOf, subjects, type Fields, type GenerateRequest, type PreviewView } from '#engine/contracts';
import { outputOf, Platform } from '#engine/runtime';
import { checkUploads } from '../artifacts/check-uploads.js';
import { Pipelines } from '../dialogue/pipelines.js';
import type { Caller } from '../http/caller.js';
import { Commands } from './commands.js';

/** Says what a request would be taken to mean, and what it would cost, without starting anything. */
@Injectable()
export class Previews {
  constructor(
    private readonly platform: Platform,
    private readonly pipelines: Pipelines,
    private readonly commands: Commands,
  ) {}

  async preview({ owner }: Caller, body: GenerateRequest): Promise<PreviewView> {
    const invoke = async <T>(action: string, input: Fields, output: z.ZodType<T>): Promise<T> =>
      outputOf(
        action,
        await this.commands.ask(subjects.invoke(serviceOf(action)), { action, input, owner }, true),
        output,
      );

    const intake = this.pipelines.named(body.pipeline);
    const message = intake.checkMessage(body.message);
    const reading = await intake.dialogue.open(message, intake.checkContext(body.context));
    await checkUploads(this.platform.log, owner, reading);
    const options = intake.options(body.options);
    return intake.dialogue.preview({ owner, message, mode: body.mode ?? null, options, reading, invoke });
  }
}
