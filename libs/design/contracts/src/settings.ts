import { z } from 'zod';
import { modelId, parseOrThrow } from '#engine/contracts';

export interface DesignSettings {
  /** Replaces scenario routing. */
  imageModel: string | undefined;
}

const variables = z.object({
  CAIRN_IMAGE_MODEL: modelId.optional(),
});

export function designSettings({ env }: { env: object }): DesignSettings {
  const read = parseOrThrow(variables, env, 'settings.invalid', 'A setting');
  return { imageModel: read.CAIRN_IMAGE_MODEL };
}
