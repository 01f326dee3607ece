import { z } from 'zod';
import { FENCE_RULE, promptFile, readOptional, readPrompt, readText, saveText, sections } from '#ai/language';
import { artifactId, artifactRef, type StepOutcome } from '#engine/contracts';
import { done, type StepContext } from '#engine/runtime';
import {
  consensusPrompt,
  listOfUnknown,
  outlineOf,
  refinedRequest,
  stagePrompt,
  timestampPrefix,
  unknownReferences,
} from '#planning/rules';
import { loadProject } from '../project/open-project.js';
import { citedFiles } from '../project/shown.js';

export const renderInput = z.object({
  stage: z.string(),
  /** Null takes the time. Later stages are given the first one's, so that it is read once. */
  prefix: z.string().nullable(),
  prompt: promptFile,
  guideline: promptFile.nullable().default(null),
  request: z.object({ message: z.string(), edits: z.array(z.string()), plan: artifactRef.nullable() }),
  previous: artifactRef.nullable().default(null),
  /** Given these, the prompt is a template with placeholders. */
  reports: z.array(z.object({ title: z.string(), document: artifactRef })).optional(),
  project: artifactId.nullable().default(null),
  /** False shows only the names of the project's files. */
  excerpts: z.boolean().default(false),
  /** Given the project's files, the stage is shown those that the earlier outputs cite. */
  files: artifactId.nullable().default(null),
});

/** Writes one stage's prompt to an artifact of its own, so that it is kept even when the stage then fails. */
export async function renderStage(
  input: z.infer<typeof renderInput>,
  context: StepContext,
): Promise<StepOutcome> {
  const { message, plan, edits } = input.request;
  const request = refinedRequest(message, await readOptional(context, plan), edits);
  const base = await readPrompt(context, input.prompt);
  const previous = await readOptional(context, input.previous);
  const reports = await Promise.all(
    (input.reports ?? []).map(async ({ title, document }) => ({
      title,
      text: await readText(context, document),
    })),
  );

  const prompt = input.reports
    ? consensusPrompt(base, request, reports)
    : stagePrompt({
        base,
        guideline: input.guideline && (await readPrompt(context, input.guideline)),
        request,
        previous,
      });
  const project = await readOptional(context, input.project);
  const files = await loadProject(context, input.files);
  const earlier = previous ?? reports.map(({ text }) => text).join('\n\n');
  const evidence = {
    ...(await citedFiles(earlier, files, context)),
    'Named above, but not in the project and not marked new':
      files && listOfUnknown(unknownReferences(earlier, message, files)),
  };
  const shown =
    project === null
      ? []
      : [FENCE_RULE, sections({ Project: input.excerpts ? project : outlineOf(project), ...evidence })];

  const prefix = input.prefix ?? timestampPrefix(new Date());
  const name = `${prefix}-${input.stage}-input.md`;
  return done({ prefix, artifact: await saveText(context, name, 'prompt', [prompt, ...shown].join('\n\n')) });
}
