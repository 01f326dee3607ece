import type { z } from 'zod';
import { previewView } from '#engine/contracts';
import { requirements } from '../requirements.js';

/** Its requirements are null for pipelines other than `image`. */
export const preview = previewView.extend({ requirements: requirements.nullable() });
export type Preview = z.infer<typeof preview>;
