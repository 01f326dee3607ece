import { z } from 'zod';
import { readOptional, readText, runStage, saveText, sections, stage, stageInstructions } from '#ai/language';
import { artifactRef } from '#engine/contracts';
import { defineAction, done, type Action, type Settings } from '#engine/runtime';
import {
  assessment,
  fileListOf,
  masterPlan,
  numbered,
  outlineOf,
  planningBrief,
  validatePlan,
} from '#planning/rules';
import { loadProject } from '../project/open-project.js';
import { citedFiles } from '../project/shown.js';

const input = z.object({
  stage,
  prompt: z.string(),
  brief: planningBrief,
  plan: artifactRef,
  edits: z.array(z.string()),
});

export const validateMasterPlan = (settings: Settings): Action =>
  defineAction('validate_plan', input, async ({ brief, edits, ...given }, context) => {
    const plan = masterPlan.parse(JSON.parse(await readText(context, given.plan)));
    const project = await readOptional(context, brief.project);
    const files = await loadProject(context, brief.files);
    const system = stageInstructions(context, given.prompt);
    const prompt = sections({
      Request: brief.request,
      Vision: await readOptional(context, brief.vision),
      'Changes from the operator': numbered(edits),
      Project: project && outlineOf(project),
      'Master plan': JSON.stringify(plan),
      ...(await citedFiles(JSON.stringify(plan), files, context)),
    });
    const result = await runStage(given.stage, settings, context, (model, limits) =>
      model.object(assessment, { system, prompt, ...limits }),
    );
    if (result.kind === 'failed') return result;

    const validation = validatePlan(plan, files ?? fileListOf(project ?? ''), result.output);
    const { verdict, checks, unverified } = validation;
    // The operator's changes go with the findings, since these are all that a replanning is told.
    const record = { ...validation, changes_from_the_operator: edits };
    return done({
      verdict,
      scores: Object.fromEntries(checks.map(({ check, score }) => [check, score])),
      failed: checks.filter(({ passed }) => !passed).map(({ check }) => check),
      unverified,
      checked_by: ['rules', result.model],
      record: await saveText(context, 'validation.json', 'validation', JSON.stringify(record, null, 2)),
    });
  });
