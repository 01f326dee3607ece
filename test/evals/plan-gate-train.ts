// CAIRN_MODELS_DIR=MODELS npx tsx test/evals/plan-gate-train.ts DATA
// Fits the plan gate's clarity weights to the even lines of IN3. It never looks at the odd ones.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { dot, embedderOf } from '#ai/local-models';
import { clarityFeatures, wordingOf } from '#planning/rules';
import { linesOf } from './plan-gate.js';

/**
 * What each feature is expected to weigh. The fit is drawn towards these and not towards zero, because IN3 has
 * hardly any long or bare goals, which real research requests often are.
 */
const PRIOR: ReturnType<typeof clarityFeatures> = {
  facts: 1.2,
  study: 0.4,
  inquiry: 1,
  record: 0.8,
  choice: -0.5,
  slot: -0.8,
  input: -0.7,
  own: -0.7,
  unstated: -0.8,
  taste: -0.7,
  bounds: 0.6,
  names: 0.3,
  period: 0.4,
  technical: 0.6,
  detail: 0.3,
  bare: -1.5,
};
/** A rarer word would only recall the tasks that it stands in. */
const MIN_TASKS_PER_WORD = 6;
const FOLDS = 5;
const STEPS = 400;

interface Model {
  weights: number[];
  bias: number;
}

const dataDir = process.argv[2];
const embed = embedderOf({ dataDir: '.cairn', env: process.env });
if (!dataDir || !embed) throw new Error('Name the data folder, and set CAIRN_MODELS_DIR to pulled models.');
const tasks = await linesOf<{ task: string; vague: boolean }>(join(dataDir, 'in3/tasks.jsonl'), 'even');
const isClear = tasks.map(({ vague }) => !vague);
const all = tasks.map((_, index) => index);

/** Ridge logistic regression, in which the two classes weigh the same. */
function fit(inputs: number[][], rows: number[], prior: number[], penalty: number, rate: number): Model {
  const clear = rows.filter((row) => isClear[row]).length;
  const model = { weights: [...prior], bias: 0 };
  for (let step = 0; step < STEPS; step++) {
    const slopes = model.weights.map((weight, at) => penalty * (weight - prior[at]!));
    let biasSlope = 0;
    for (const row of rows) {
      const input = inputs[row]!;
      const chance = 1 / (1 + Math.exp(-model.bias - dot(model.weights, input)));
      const error = isClear[row] ? (chance - 1) / (2 * clear) : chance / (2 * (rows.length - clear));
      for (let at = 0; at < input.length; at++) slopes[at]! += error * input[at]!;
      biasSlope += error;
    }
    model.weights = model.weights.map((weight, at) => weight - rate * slopes[at]!);
    model.bias -= rate * biasSlope;
  }
  return model;
}

function balancedAccuracy(odds: number[]): string {
  const recall = (label: boolean) => {
    const own = all.filter((row) => isClear[row] === label);
    return own.filter((row) => odds[row]! >= 0 === label).length / own.length;
  };
  return ((recall(true) + recall(false)) / 2).toFixed(3);
}

/** Chooses the penalty by cross-validated log loss, which is steadier than accuracy on so few clear tasks. */
function train(name: string, inputs: number[][], prior: number[], penalties: number[], rate: number) {
  const trials = penalties.map((penalty) => {
    const folds = Array.from({ length: FOLDS }, (_, fold) =>
      fit(
        inputs,
        all.filter((row) => row % FOLDS !== fold),
        prior,
        penalty,
        rate,
      ),
    );
    const odds = all.map((row) => folds[row % FOLDS]!.bias + dot(folds[row % FOLDS]!.weights, inputs[row]!));
    const loss = all.reduce(
      (sum, row) =>
        sum +
        Math.log1p(Math.exp(isClear[row] ? -odds[row]! : odds[row]!)) /
          (2 * isClear.filter((label) => label === isClear[row]).length),
      0,
    );
    console.log(
      `${name}, penalty ${penalty}: loss ${loss.toFixed(3)}, balanced accuracy ${balancedAccuracy(odds)}`,
    );
    return { penalty, loss };
  });
  const best = trials.sort((a, b) => a.loss - b.loss)[0]!;
  return fit(inputs, all, prior, best.penalty, rate);
}

const names = Object.keys(PRIOR) as (keyof typeof PRIOR)[];
const counts = tasks
  .map(({ task }) => clarityFeatures(task))
  .map((features) => names.map((name) => features[name]));
const wordings = tasks.map(({ task }) => wordingOf(task));
const words = [...new Set(wordings.flatMap((own) => [...own]))]
  .filter((word) => wordings.filter((own) => own.has(word)).length >= MIN_TASKS_PER_WORD)
  .sort();
const vectors: number[][] = [];
for (const { task } of tasks) vectors.push([...(await embed([task]))[0]!]);

const rules = train('rules', counts, Object.values(PRIOR), [0.01, 0.03, 0.1, 0.3], 0.5);
const wording = train(
  'words',
  wordings.map((own) => words.map((word) => Number(own.has(word)))),
  words.map(() => 0),
  [0.01, 0.03, 0.1],
  1,
);
const meaning = train(
  'embeddings',
  vectors,
  vectors[0]!.map(() => 0),
  [0.001, 0.003, 0.01],
  5,
);

const rounded = (value: number): number => Number(value.toFixed(3));
const weights = {
  features: Object.fromEntries(names.map((name, at) => [name, rounded(rules.weights[at]!)])),
  bias: rounded(rules.bias),
  wording: {
    bias: rounded(wording.bias),
    weights: Object.fromEntries(words.map((word, at) => [word, rounded(wording.weights[at]!)])),
  },
  meaning: { bias: rounded(meaning.bias), weights: meaning.weights.map(rounded) },
};
const path = join(import.meta.dirname, '../../libs/planning/rules/src/research/clarity-weights.ts');
const source = `// Written by test/evals/plan-gate-train.ts. Log-odds, fitted to IN3 (Qian et al. 2024), which people labelled.
export const CLARITY_WEIGHTS = ${JSON.stringify(weights)};`;
await writeFile(path, await format(source, { ...(await resolveConfig(path)), filepath: path }));
process.exit(0);
