import { z } from 'zod';
import { readText, runStage, saveText, stage } from '#ai/language';
import { artifactId, artifactRef, type StepOutcome } from '#engine/contracts';
import { done, type Settings, type StepContext } from '#engine/runtime';
import { loadProject } from '../project/open-project.js';
import { lookupLimits, writeWithTools } from '../project/write-with-tools.js';

export const answerInput = z.object({
  stage,
  prompt: artifactRef,
  /** The name and role of the artifact that holds the answer. */
  name: z.string(),
  role: z.string().default('report'),
  /** The project that the model may look into. */
  files: artifactId.nullable().default(null),
  lookups: lookupLimits,
});

/** Sends a rendered prompt, as it was saved, to the stage's model. With a project, an offer of the tools follows it. */
export async function answerPrompt(
  input: z.infer<typeof answerInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const prompt = await readText(context, input.prompt);
  const project = await loadProject(context, input.files);
  const result = await runStage(input.stage, settings, context, (model, limits) =>
    writeWithTools(model, { prompt, ...limits }, project, input.lookups, context),
  );
  if (result.kind === 'failed') return result;
  return done({
    model: result.model,
    artifact: await saveText(context, input.name, input.role, result.output),
  });
}
