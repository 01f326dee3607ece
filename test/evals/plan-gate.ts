import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { embedderOf, type Embed } from '#ai/local-models';
import { readSettings } from '#engine/runtime';
import { gateThresholds, planGate } from '#planning/rules';
import { rate, type Row } from './rate.js';

/** The gate is fitted to the even lines, counted from 0. Odd lines are held out. */
export async function linesOf<T>(path: string, half: 'even' | 'odd'): Promise<T[]> {
  const lines = (await readFile(path, 'utf8')).split('\n').filter((line) => line.trim());
  return lines
    .filter((_, index) => index % 2 === (half === 'odd' ? 1 : 0))
    .map((line) => JSON.parse(line) as T);
}

async function planAtOnce(goals: string[], embed?: Embed): Promise<boolean[]> {
  const decisions: boolean[] = [];
  for (const goal of goals) {
    const { mode } = planGate({
      goal,
      embedding: (await embed?.([goal]))?.[0],
      mode: null,
      depth: null,
      prices: { input_usd: 0, output_usd: 0 },
      thresholds: gateThresholds.parse({}),
    });
    decisions.push(mode === 'auto');
  }
  return decisions;
}

async function evaluateTier(dataDir: string, tier: string, embed?: Embed): Promise<Row[]> {
  const tasks = await linesOf<{ task: string; vague: boolean }>(join(dataDir, 'in3/tasks.jsonl'), 'odd');
  const goals = await linesOf<{ prompt: string }>(join(dataDir, 'research-goals/goals.jsonl'), 'odd');
  const score = async (label: boolean) => {
    const own = tasks.filter(({ vague }) => vague === label).map(({ task }) => task);
    return {
      right: (await planAtOnce(own, embed)).filter((auto) => auto !== label).length,
      total: own.length,
    };
  };
  const [vague, clear] = [await score(true), await score(false)];
  const balanced = (vague.right / vague.total + clear.right / clear.total) / 2;
  return [
    {
      judgment: `Plan gate (${tier}): balanced accuracy on IN3, held out`,
      measured: `${balanced.toFixed(3)} (vague ${vague.right}/${vague.total}, clear ${clear.right}/${clear.total})`,
      target: '≥ 0.72',
      met: balanced >= 0.72,
    },
    rate(
      `Plan gate (${tier}): experts' research goals planned without questions, held out`,
      await planAtOnce(
        goals.map(({ prompt }) => prompt),
        embed,
      ),
      '≥',
      80,
    ),
  ];
}

export async function evaluatePlanGate(dataDir: string): Promise<Row[]> {
  const { CAIRN_DATA_DIR, CAIRN_MODELS_DIR } = process.env;
  const embed = embedderOf(readSettings({ CAIRN_DATA_DIR, CAIRN_MODELS_DIR }));
  return [
    ...(await evaluateTier(dataDir, 'rules')),
    ...(embed ? await evaluateTier(dataDir, 'embeddings', embed) : []),
  ];
}
