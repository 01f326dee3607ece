import { z } from 'zod';
import { artifactId, artifactRef } from '#contracts';

const text = z.string().min(1);

const task = z.object({
  id: text,
  title: text,
  files: z.array(z.object({ path: text, action: z.enum(['create', 'modify', 'delete']) })),
  depends_on: z.array(z.string()).default([]),
  acceptance: z.array(text),
});
export type Task = z.infer<typeof task>;

/** The plan itself. `master-plan.md` and `phase_total` both come from it, so they cannot disagree. */
export const masterPlan = z.object({
  title: text,
  summary: text,
  phases: z.array(z.object({ name: text, goal: text, tasks: z.array(task).min(1) })).min(1),
  risks: z.array(text).default([]),
});
export type MasterPlan = z.infer<typeof masterPlan>;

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
});
export type PlanningBrief = z.infer<typeof planningBrief>;

export const draft = z.object({
  worker: z.string(),
  model: z.string(),
  plan: artifactRef,
  /** The id of the first draft, which its revisions keep. It tells them from those of an earlier replanning. */
  origin: z.string(),
});
export type Draft = z.infer<typeof draft>;
