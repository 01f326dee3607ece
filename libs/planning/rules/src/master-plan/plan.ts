import { z } from 'zod';
import { artifactId, artifactRef } from '#engine/contracts';

const text = z.string().min(1);

function planSchema(prose: z.ZodString, maxItems?: number) {
  const list = <T extends z.ZodType>(item: T): z.ZodArray<T> =>
    maxItems === undefined ? z.array(item) : z.array(item).max(maxItems);
  const task = z.object({
    id: prose,
    title: prose,
    files: list(z.object({ path: prose, action: z.enum(['create', 'modify', 'delete']) })),
    depends_on: list(z.string()).default([]),
    acceptance: list(prose),
  });
  return z.object({
    title: prose,
    summary: prose,
    phases: list(z.object({ name: prose, goal: prose, tasks: list(task).min(1) })).min(1),
    risks: list(prose).default([]),
  });
}

/** The plan itself. `master-plan.md` and `phase_total` both come from it, so they cannot disagree. */
export const masterPlan = planSchema(text);
export type MasterPlan = z.infer<typeof masterPlan>;
export type Task = MasterPlan['phases'][number]['tasks'][number];

const TOKENS_PER_TASK = 150;
const MAX_SHORT_TEXT = 300;

/** A plan that should fit a reply: as many tasks in each phase as there are phases. */
export const masterPlanWithin = (tokens: number): z.ZodType =>
  planSchema(text.max(MAX_SHORT_TEXT), Math.max(1, Math.floor(Math.sqrt(tokens / TOKENS_PER_TASK))));

export const tasksOf = (plan: MasterPlan): Task[] => plan.phases.flatMap(({ tasks }) => tasks);

export const debate = z.object({
  agreements: z.array(text).default([]),
  disputes: z.array(z.object({ topic: text, severity: z.enum(['major', 'minor']), resolution: text })),
});

/** What every worker is told of the project. */
export const planningBrief = z.object({
  request: z.string(),
  vision: artifactId.nullable(),
  memory: artifactId.nullable(),
  project: artifactId.nullable(),
  /** The project as `prompt.open_project` left it for looking up. */
  files: artifactId.nullable().default(null),
});
export type PlanningBrief = z.infer<typeof planningBrief>;

export const draft = z.object({
  worker: z.string(),
  model: z.string(),
  plan: artifactRef,
  /** The id of the first draft, which its revisions keep. It tells them from those of an earlier replanning. */
  origin: z.string(),
});
export type PlannersPlan = z.infer<typeof draft>;
