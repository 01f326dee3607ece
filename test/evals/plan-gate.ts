import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gateThresholds, planGate } from '#planning';
import { rate, type Row } from './rate.js';

/** Even lines (counted from 0) were read while the gate was written. Odd lines are held out. */
async function heldOut<T>(path: string): Promise<T[]> {
  const lines = (await readFile(path, 'utf8')).split('\n').filter((line) => line.trim());
  return lines.filter((_, index) => index % 2 === 1).map((line) => JSON.parse(line) as T);
}

const plansAtOnce = (goal: string) =>
  planGate({
    goal,
    mode: null,
    depth: null,
    prices: { input_usd: 0, output_usd: 0 },
    thresholds: gateThresholds.parse({}),
  }).mode === 'auto';

export async function evaluatePlanGate(dataDir: string): Promise<Row[]> {
  const tasks = await heldOut<{ task: string; vague: boolean }>(join(dataDir, 'in3/tasks.jsonl'));
  const goals = await heldOut<{ prompt: string }>(join(dataDir, 'research-goals/goals.jsonl'));
  const [vague, clear] = [true, false].map((label) => {
    const own = tasks.filter((task) => task.vague === label);
    return { right: own.filter(({ task }) => plansAtOnce(task) !== label).length, total: own.length };
  });
  const balanced = (vague!.right / vague!.total + clear!.right / clear!.total) / 2;
  return [
    {
      judgment: 'Plan gate: balanced accuracy on IN3, held out',
      measured: `${balanced.toFixed(3)} (vague ${vague!.right}/${vague!.total}, clear ${clear!.right}/${clear!.total})`,
      target: '≥ 0.72',
      met: balanced >= 0.72,
    },
    rate(
      "Plan gate: experts' research goals planned without questions, held out",
      goals.map(({ prompt }) => plansAtOnce(prompt)),
      '≥',
      80,
    ),
  ];
}
