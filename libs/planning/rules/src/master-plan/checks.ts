import { z } from 'zod';
import { dependencyFaults } from '../dependencies.js';
import type { FileList } from '../project/snapshot.js';
import { tasksOf, type MasterPlan } from './plan.js';

const check = z.enum([
  'requirement_coverage',
  'atomic_tasks',
  'file_actions',
  'dependency_integrity',
  'phase_size',
  'scope',
  'acceptance_criteria',
]);
export type Check = z.infer<typeof check>;

/** A model's opinion of a plan. The finding comes first, so that the score is written after the reasoning. */
export const assessment = z.object(
  Object.fromEntries(
    check.options.map((name) => [
      name,
      z.object({ finding: z.string().default(''), score: z.int().min(0).max(5) }),
    ]),
  ),
);

export const validation = z.object({
  verdict: z.enum(['PASS', 'WARN', 'FAIL']),
  checks: z.array(z.object({ check, score: z.int(), passed: z.boolean(), findings: z.array(z.string()) })),
  /** What code could not check, and rests on the model's word alone. */
  unverified: z.array(check),
});
export type Validation = z.infer<typeof validation>;

const PASS_MARK = 3;
const MAX_FILES_PER_TASK = 5;
const MAX_TASKS_PER_PHASE = 10;

/** The model scores all seven checks. A fault that code can prove fails its check, whatever the model said. */
export function validatePlan(
  plan: MasterPlan,
  project: FileList | null,
  opinion: z.infer<typeof assessment>,
): Validation {
  const proven = provenFaults(plan, project);
  const checks = check.options.map((name) => {
    const { score: given = 0, finding = '' } = opinion[name] ?? {};
    const faults = proven[name] ?? [];
    const score = faults.length > 0 ? Math.min(given, PASS_MARK - 1) : given;
    const findings = given < PASS_MARK ? [...faults, finding || `The validator scored it ${given}.`] : faults;
    return { check: name, score, passed: score >= PASS_MARK, findings };
  });
  const failures = checks.filter(({ passed }) => !passed).length;
  const verdict = failures === 0 ? 'PASS' : failures === 1 ? 'WARN' : 'FAIL';
  return { verdict, checks, unverified: project?.complete ? [] : ['file_actions'] };
}

function provenFaults(plan: MasterPlan, project: FileList | null): Partial<Record<Check, string[]>> {
  const tasks = tasksOf(plan);
  return {
    atomic_tasks: tasks
      .filter(({ files }) => files.length < 1 || files.length > MAX_FILES_PER_TASK)
      .map(({ id, files }) => `Task ${id} touches ${files.length} files, not 1 to ${MAX_FILES_PER_TASK}.`),
    file_actions: project ? fileFaults(plan, project) : [],
    dependency_integrity: [...dependencyFaults(tasks), ...forwardDependencies(plan)],
    phase_size: plan.phases
      .filter((phase) => phase.tasks.length > MAX_TASKS_PER_PHASE)
      .map(
        (phase) => `"${phase.name}" has ${phase.tasks.length} tasks; split it above ${MAX_TASKS_PER_PHASE}.`,
      ),
    acceptance_criteria: tasks
      .filter(({ acceptance }) => acceptance.length === 0)
      .map(({ id }) => `Task ${id} has no acceptance criteria.`),
  };
}

function forwardDependencies({ phases }: MasterPlan): string[] {
  const phaseOf = new Map(phases.flatMap(({ tasks }, index) => tasks.map(({ id }) => [id, index] as const)));
  return phases.flatMap(({ tasks }, index) =>
    tasks.flatMap(({ id, depends_on }) =>
      depends_on
        .filter((need) => (phaseOf.get(need) ?? 0) > index)
        .map((need) => `"${id}" depends on "${need}", which is in a later phase.`),
    ),
  );
}

/** Plays the plan's file actions, in order, on the project's list of files. */
function fileFaults(plan: MasterPlan, { files, complete }: FileList): string[] {
  const present = new Set(files.map((path) => path.normalize()));
  return tasksOf(plan).flatMap(({ id, files: actions }) =>
    actions.flatMap(({ path: written, action }) => {
      const path = written.trim().normalize().replaceAll('\\', '/').replace(/^\.\//, '');
      const exists = present.has(path);
      if (action === 'delete') present.delete(path);
      else present.add(path);
      if (action === 'create') return exists ? [`Task ${id} creates ${path}, which exists already.`] : [];
      return exists || !complete ? [] : [`Task ${id} is to ${action} ${path}, which does not exist.`];
    }),
  );
}
