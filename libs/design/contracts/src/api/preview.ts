import type { z } from 'zod';
import { previewView } from '#engine/contracts';
import { sheetView } from '../batch.js';
import { requirements } from '../requirements.js';

/** Its requirements are null for pipelines other than `image`. */
export const preview = previewView.extend({
  requirements: requirements.nullable(),
  batch: sheetView.optional(),
});
export type Preview = z.infer<typeof preview>;
