import { z } from 'zod';
import { readText, runStage, saveText, stage } from '#ai/language';
import { artifactRef, type StepOutcome } from '#engine/contracts';
import { done, type Settings, type StepContext } from '#engine/runtime';

export const answerInput = z.object({
  stage,
  prompt: artifactRef,
  /** The name and role of the artifact that holds the answer. */
  name: z.string(),
  role: z.string().default('report'),
});

/** Sends a rendered prompt, exactly as it was saved, to the stage's model. */
export async function answerPrompt(
  input: z.infer<typeof answerInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const prompt = await readText(context, input.prompt);
  const result = await runStage(input.stage, settings, context, (model, limits) =>
    model.text({ prompt, ...limits }),
  );
  if (result.kind === 'failed') return result;
  return done({
    model: result.model,
    artifact: await saveText(context, input.name, input.role, result.output),
  });
}
