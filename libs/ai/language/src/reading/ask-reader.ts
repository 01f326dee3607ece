import type { z } from 'zod';
import { modelTable } from '#ai/contracts';
import { safetyVerdict, type SafetyCheck, type Warning } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { FENCE_RULE } from '../fence.js';
import { consult } from '../roles/consult.js';
import { hasModel } from '../roles/roles.js';

export const BUILT_IN_READER = 'builtin';

export interface ReaderTask<T> {
  /** The file of instructions. A pipeline that does not pin it is read by the built-in reader alone. */
  instructions: string;
  /** What the person typed, which passes the safety check before any model sees it. */
  check: SafetyCheck;
  prompt: string;
  schema: z.ZodType<T>;
}

export interface ReaderAnswer<T> {
  /** Undefined when the built-in reader has to stand. */
  output?: T;
  read_by: string;
  warnings: Warning[];
}

export const BY_BUILT_IN = { read_by: BUILT_IN_READER, warnings: [] };

/** A pipeline that pins no policy has no gate either. */
export async function passesSafety(check: SafetyCheck, context: StepContext): Promise<boolean> {
  if (!['models.yaml', 'safety.yaml'].every((file) => Object.hasOwn(context.config.files, file))) return true;
  const { action } = await context.invoke('safety.check', check, safetyVerdict);
  return action === 'allow' || action === 'tag';
}

/** Has the language model read a message, if there is one. Where it could not, a warning says so. */
export async function askReader<T>(
  { instructions, check, prompt, schema }: ReaderTask<T>,
  settings: Settings,
  context: StepContext,
): Promise<ReaderAnswer<T>> {
  const { config } = context;
  const isPinned = [instructions, 'models.yaml', 'safety.yaml'].every((file) =>
    Object.hasOwn(config.files, file),
  );
  if (context.preview || !isPinned || !hasModel('reader', settings, config.read('models.yaml', modelTable)))
    return BY_BUILT_IN;
  // The job's own gate then blocks or holds what the built-in reader makes of it.
  if (!(await passesSafety(check, context))) return BY_BUILT_IN;

  const system = `${config.text(instructions).trim()}\n\n${FENCE_RULE}`;
  const result = await consult('reader', settings, context, (model) =>
    model.object(schema, { system, prompt, maxOutputTokens: 600, repairs: 1 }),
  );
  if (result === null) return BY_BUILT_IN;
  if (result.kind === 'done') return { output: result.output, read_by: result.model, warnings: [] };
  context.checkpoint('prompt.reading.fell_back', { code: result.code, error: result.detail }, 'warning');
  const why = result.code.includes('budget')
    ? 'would have gone over the budget'
    : 'could not read your message';
  const detail = `The language model ${why}, so the built-in reader read it.`;
  return { read_by: BUILT_IN_READER, warnings: [{ code: 'read_by_builtin', detail }] };
}
