import { bullets, listSection, oneLine, shortened } from '../text.js';
import type { Validation } from './checks.js';
import { tasksOf, type MasterPlan, type Task } from './plan.js';

const WIDTH = 120;
const PHASES_IN_SUMMARY = 6;

export const findingsOf = ({ checks }: Validation): string[] =>
  checks.flatMap(({ check, findings }) => findings.map((finding) => `${check}: ${finding}`));

export function renderMasterPlan(plan: MasterPlan, validation: Validation): string {
  const phases = plan.phases.flatMap(({ name, goal, tasks }, index) => [
    `## Phase ${index + 1}: ${oneLine(name).replace(/^phase \d+\s*[:.–—-]\s*/i, '')}`,
    `Goal: ${oneLine(goal)}`,
    ...tasks.flatMap(taskParts),
  ]);
  const scores = validation.checks.map(({ check, score }) => `${check}: ${score}/5`);
  const parts = [
    `# ${oneLine(plan.title)}`,
    `Summary: ${oneLine(plan.summary)}`,
    ...phases,
    ...listSection('Risks', plan.risks),
    ...listSection(`Validation: ${validation.verdict}`, scores),
    ...listSection('Findings', findingsOf(validation)),
  ];
  return `${parts.join('\n\n')}\n`;
}

const taskParts = ({ id, title, files, depends_on: needs, acceptance }: Task): string[] => [
  `### Task ${oneLine(id)}: ${oneLine(title)}`,
  bullets([
    ...files.map(({ path, action }) => `${action} \`${path}\``),
    `Depends on: ${needs.join(', ') || 'nothing'}`,
    ...acceptance.map((criterion) => `Done when: ${criterion}`),
  ]),
];

/** What the operator reads before deciding: 10 to 15 short lines, however large the plan. */
export function summaryOf(plan: MasterPlan, validation: Validation): string {
  const tasks = tasksOf(plan);
  const touched = (action: string): number =>
    new Set(tasks.flatMap(({ files }) => files.filter((it) => it.action === action).map(({ path }) => path)))
      .size;
  const phases = plan.phases.map(
    ({ name, tasks: own }, index) => `  ${index + 1}. ${shortened(name, 90)} (tasks: ${own.length})`,
  );
  const more = phases.length - PHASES_IN_SUMMARY + 1;
  const passed = validation.checks.filter((check) => check.passed).length;
  const labelled = (label: string, text: string): string => `${label}: ${shortened(text, WIDTH)}`;
  return [
    labelled('Plan', plan.title),
    labelled('Summary', plan.summary),
    `Phases: ${phases.length}`,
    ...(more > 1 ? [...phases.slice(0, PHASES_IN_SUMMARY - 1), `  … and ${more} more`] : phases),
    `Tasks: ${tasks.length}`,
    `Files: ${touched('create')} to create, ${touched('modify')} to modify, ${touched('delete')} to delete`,
    labelled(`Risks (${plan.risks.length})`, plan.risks[0] ?? 'none named'),
    `Validation: ${validation.verdict}, ${passed} of ${validation.checks.length} checks passed`,
    labelled('Finding', findingsOf(validation)[0] ?? 'none'),
    `Not checked against the project: ${validation.unverified.join(', ') || 'nothing'}`,
  ].join('\n');
}
