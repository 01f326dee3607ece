import { z } from 'zod';
import { artifactId } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';
import { FENCE_RULE } from '../fence.js';
import { readOptional } from './documents.js';

const FRONT_MATTER = /^\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;

/** A prompt file's body. Two rules with prose between them are Markdown, not front matter, and stay. */
export function withoutFrontMatter(file: string): string {
  const [block = '', fields = ''] = FRONT_MATTER.exec(file) ?? [];
  const isMapping = fields.trim() === '' || /^["']?[\w-]+["']?\s*:/m.test(fields);
  return (isMapping ? file.slice(block.length) : file).trim();
}

/** A file of the configuration, unless the request brought its own. */
export const promptFile = z.object({ path: z.string(), upload: artifactId.nullable().default(null) });

export const readPrompt = async (
  context: StepContext,
  { path, upload }: z.infer<typeof promptFile>,
): Promise<string> => withoutFrontMatter((await readOptional(context, upload)) ?? context.config.text(path));

/** The system prompt of a stage that is given its material as `sections`. */
export const stageInstructions = (context: StepContext, path: string): string =>
  `${withoutFrontMatter(context.config.text(path))}\n\n${FENCE_RULE}`;
