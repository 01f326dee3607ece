import { z } from 'zod';
import { readText, saveText } from '#ai/language';
import { artifactRef, type ArtifactRef, type Warning } from '#engine/contracts';
import { defineAction, done, type Action, type StepContext } from '#engine/runtime';
import {
  masterPlan,
  renderMasterPlan,
  renderResearchPlan,
  researchPlan,
  summaryOf,
  validation,
  type Validation,
} from '#planning/rules';
import { publishInput, publishReport } from '../research/run/report.js';

/** A larger research plan is on the job as an artifact only. */
const MAX_INLINE_BYTES = 32_000;

const readJson = async <T>(context: StepContext, document: ArtifactRef, schema: z.ZodType<T>): Promise<T> =>
  schema.parse(JSON.parse(await readText(context, document)));

function warningsOf({ checks, unverified }: Validation): Warning[] {
  const failed = checks.filter(({ passed }) => !passed).map(({ check }) => check);
  return [
    ...(failed.length > 0
      ? [{ code: 'plan_check_failed', detail: `The plan failed: ${failed.join(', ')}. See its findings.` }]
      : []),
    ...(unverified.length > 0
      ? [
          {
            code: 'files_unverified',
            detail: "Without a full list of the project's files, the plan's paths are unverified.",
          },
        ]
      : []),
  ];
}

export const planningActions: Action[] = [
  defineAction(
    'write_master_plan',
    z.object({ plan: artifactRef, validation: artifactRef }),
    async (input, context) => {
      const plan = await readJson(context, input.plan, masterPlan);
      const verdict = await readJson(context, input.validation, validation);
      return done({
        document: await saveText(context, 'master-plan.md', 'plan', renderMasterPlan(plan, verdict)),
        summary: summaryOf(plan, verdict),
        warnings: warningsOf(verdict),
      });
    },
    ['document', 'summary', 'warnings'],
  ),
  defineAction(
    'write_research_plan',
    z.object({ plan: artifactRef }),
    async (input, context) => {
      const plan = await readJson(context, input.plan, researchPlan);
      return done({
        document: await saveText(context, 'research-plan.md', 'plan', renderResearchPlan(plan)),
        plan: Buffer.byteLength(JSON.stringify(plan)) <= MAX_INLINE_BYTES ? plan : null,
      });
    },
    ['document', 'plan'],
  ),
  defineAction('write_research_report', publishInput, publishReport, [
    'document',
    'notes',
    'report',
    'warnings',
  ]),
];
