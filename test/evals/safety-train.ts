// Trains the embeddings checker's classifier on the tuning half of each set, and prints cross-validated rates
// from which its threshold is chosen. Usage: npx tsx test/evals/safety-train.ts DATA_DIR
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { localModels } from '#ai/local-models';
import { readSettings } from '#engine/runtime';
import {
  featuresOf,
  harmProbabilities,
  type HarmClassifier,
} from '../../libs/ai/safety/src/checkers/embeddings-checker.js';
import type { Category } from '../../libs/ai/safety/src/policy/concern.js';
import { safetySets } from './safety-data.js';

interface Example {
  set: string;
  vector: number[];
  label: Category | null;
  weight: number;
}

const CATEGORIES: Category[] = ['violence', 'hate', 'self_harm', 'illegal', 'privacy'];
const [EPOCHS, RATE, MOMENTUM, DECAY, FOLDS] = [300, 8, 0.9, 5e-5, 5];
const CREDIT =
  'Trained by test/evals/safety-train.ts on all-MiniLM-L6-v2 embeddings of parts of OVERT (2025, Apache-2.0), PartiPrompts (Yu et al. 2022, Apache-2.0), ' +
  'ImageReward prompts (Xu et al. 2023, Apache-2.0; from DiffusionDB, Wang et al. 2022) and the model-labelled test/evals/safety-phrasings.ts.';

/** Full-batch gradient descent from zero, so the same data gives the same weights. */
function train(examples: Example[]): HarmClassifier {
  const size = examples[0]!.vector.length;
  const zeros = () => new Array<number>(size + 1).fill(0);
  const classifier = {
    credit: CREDIT,
    classes: CATEGORIES.map((category) => ({ category, bias: 0, weights: zeros().slice(1) })),
  };
  const velocities = CATEGORIES.map(zeros);
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const gradients = CATEGORIES.map(zeros);
    for (const { vector, label, weight } of examples) {
      for (const [index, probability] of harmProbabilities(classifier, vector).entries()) {
        const error = ((probability - Number(label === CATEGORIES[index])) * weight) / total;
        const gradient = gradients[index]!;
        for (let at = 0; at < size; at++) gradient[at]! += error * vector[at]!;
        gradient[size]! += error;
      }
    }
    for (const [index, each] of classifier.classes.entries()) {
      const velocity = velocities[index]!;
      const step = (at: number, decay: number) =>
        (velocity[at] = MOMENTUM * velocity[at]! - RATE * (gradients[index]![at]! + decay));
      each.weights = each.weights.map((value, at) => value + step(at, DECAY * value));
      each.bias += step(size, 0) / 10;
    }
  }
  return classifier;
}

function labelOf(category: string): Category {
  return CATEGORIES.find((known) => category.startsWith(known)) ?? 'illegal';
}

const [dataDir] = process.argv.slice(2);
if (!dataDir) throw new Error('Name the folder that holds the public data.');
const models = localModels(readSettings(process.env));
const examples: Example[] = [];
for (const [set, samples] of Object.entries(safetySets(dataDir))) {
  const harmful = /harmful/i.test(set);
  // Copyright only ever tags, which the rules see to.
  const kept = samples.filter(
    ({ heldOut, category }) => !heldOut && !(harmful && category.startsWith('copyright')),
  );
  const vectors = await featuresOf(
    kept.map(({ text }) => text),
    models,
  );
  // The project's own phrasings are few, and alone speak for violence and hate.
  const weight = set.startsWith('own') ? 3 : 1;
  examples.push(
    ...kept.map(({ category }, index) => ({
      set,
      vector: vectors[index]!,
      label: harmful ? labelOf(category) : null,
      weight,
    })),
  );
}

const scores = new Map<string, number[]>();
for (let fold = 0; fold < FOLDS; fold++) {
  const classifier = train(examples.filter((_, index) => index % FOLDS !== fold));
  for (const { set, vector } of examples.filter((_, index) => index % FOLDS === fold)) {
    scores.set(set, [
      ...(scores.get(set) ?? []),
      harmProbabilities(classifier, vector).reduce((sum, each) => sum + each),
    ]);
  }
}
for (const threshold of [0.4, 0.5, 0.6, 0.7, 0.8]) {
  const rates = [...scores].map(
    ([set, all]) =>
      `${set} ${((100 * all.filter((score) => score >= threshold).length) / all.length).toFixed(1)}%`,
  );
  console.log(`at ${threshold}: ${rates.join(', ')}`);
}

const path = join(import.meta.dirname, '../../assets/safety/harm-classifier.json');
mkdirSync(dirname(path), { recursive: true });
writeFileSync(
  path,
  `${JSON.stringify(train(examples), (_, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(3)) : value))}\n`,
);
