import { z } from 'zod';
import { readText, stage, type LanguageModel, type Prompt } from '#ai/language';
import { artifactRef, type ArtifactRef } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';
import { researchPlan, sourceNotes, type ResearchPlan, type SourceNotes } from '#planning/rules';

/** What each of a run's stages is given. */
export const runStageInput = z.object({ stage, prompt: z.string(), plan: artifactRef });

export const readPlan = async (context: StepContext, plan: ArtifactRef): Promise<ResearchPlan> =>
  researchPlan.parse(JSON.parse(await readText(context, plan)));

export async function readNotes(context: StepContext, documents: ArtifactRef[]): Promise<SourceNotes[]> {
  const texts = await Promise.all(documents.map((document) => readText(context, document)));
  return texts.flatMap((text) => z.array(sourceNotes).parse(JSON.parse(text))).sort((a, b) => a.n - b.n);
}

/** A goal may be a hundred pages long, and is sent again with every source. */
const GOAL_CHARACTERS = 4000;

/** The goal, what was settled about it, and the plan's steps of these types. */
export const briefOf = (
  { goal, deliverable, constraints, assumptions, dag }: ResearchPlan,
  ...types: ResearchPlan['dag'][number]['type'][]
): Record<string, string> => ({
  Goal: goal.slice(0, GOAL_CHARACTERS).toWellFormed(),
  Settled: JSON.stringify({ deliverable, ...constraints, sources: undefined, assumptions }),
  'Steps of the plan': dag
    .flatMap(({ type, description }) => (types.includes(type) ? description : []))
    .join('\n'),
});

/** A reply's schema is sent twice, and counts as input. */
const SCHEMA_ALLOWANCE = ' '.repeat(1000);

/** Whether the dearest possible reply still fits what a stage may spend. */
export const fitsWithin = (usd: number, model: LanguageModel, prompt: Prompt): boolean =>
  model.spentUsd + model.estimateUsd({ ...prompt, system: (prompt.system ?? '') + SCHEMA_ALLOWANCE }) <=
  Math.max(0, usd);
