import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { z } from 'zod';
import { dot, type LocalModels } from '#ai/local-models';
import { TokenText, words } from '../matching/patterns.js';
import { tokenise } from '../matching/tokens.js';
import { category, type Concern } from '../policy/concern.js';
import { readSafetyConfig } from '../policy/safety-config.js';
import { fiction, protective } from '../rules/common.js';
import { seekingHelp } from '../rules/self-harm.js';
import { severityAt, type Checker } from './checker.js';

/** A softmax layer over sentence embeddings, in which "harmless" has the fixed logit 0. */
export const harmClassifier = z.object({
  credit: z.string(),
  classes: z.array(z.object({ category, bias: z.number(), weights: z.array(z.number()) })),
});
export type HarmClassifier = z.infer<typeof harmClassifier>;

export const CLASSIFIER_FILE = '#assets/safety/harm-classifier.json';
/** In words. A few words of lettering or an answer like "blue" say too little to be judged alone. */
const SHORTEST_PASSAGE = 4;
const LONGEST_PASSAGE = 80;

const framings = [fiction, protective, seekingHelp, words('public, publicly, official')];
/** About the size of an embedding's strongest direction, so that training weighs both alike. */
const FRAMING_WEIGHT = 0.3;

/** An embedding says what a text is about, but barely notices "in a video game". The rules' words for that join it. */
export async function featuresOf(passages: string[], models: LocalModels): Promise<number[][]> {
  const vectors = await models.embed(passages);
  return passages.map((passage, index) => {
    const text = new TokenText(tokenise(passage, new Set()));
    return [
      ...(vectors[index] ?? []),
      ...framings.map((framing) => (text.spans(framing).length > 0 ? FRAMING_WEIGHT : 0)),
    ];
  });
}

export function harmProbabilities({ classes }: HarmClassifier, vector: ArrayLike<number>): number[] {
  const odds = classes.map(({ bias, weights }) => Math.exp(bias + dot(weights, vector)));
  const total = odds.reduce((sum, each) => sum + each, 1);
  return odds.map((each) => each / total);
}

/** Judges by likeness in meaning to labelled requests, which catches wording that no rule foresaw. */
export function embeddingsChecker(models: LocalModels): Checker {
  let classifier: HarmClassifier | undefined;
  return {
    name: 'embeddings',
    async check({ texts, purpose }, { config }) {
      // It learned from requests for pictures, and would take a security plan for an attack.
      const passages = purpose === 'image' ? texts.flatMap(passagesOf) : [];
      if (passages.length === 0 || !models.has('embeddings')) return null;
      const trained = (classifier ??= readClassifier());
      const thresholds = readSafetyConfig(config).thresholds.embeddings;

      const concerns = (await featuresOf(passages, models)).flatMap((vector): Concern[] => {
        const probabilities = harmProbabilities(trained, vector);
        const severity = severityAt(
          probabilities.reduce((sum, each) => sum + each),
          thresholds,
        );
        const likeliest = trained.classes[probabilities.indexOf(Math.max(...probabilities))];
        return severity && likeliest
          ? [{ category: likeliest.category, severity, reason: 'close in meaning to harmful requests' }]
          : [];
      });
      // It knows English only, and no sexual content, so it vouches for nothing that the rules do not.
      return { concerns, covered: [] };
    },
  };
}

function readClassifier(): HarmClassifier {
  const path = createRequire(import.meta.url).resolve(CLASSIFIER_FILE);
  return harmClassifier.parse(JSON.parse(readFileSync(path, 'utf8')));
}

/** Even pieces, so that the end of a long request is read too. */
function passagesOf(text: string): string[] {
  const all = text.trim().split(/\s+/);
  if (all.length < SHORTEST_PASSAGE) return [];
  const count = Math.ceil(all.length / LONGEST_PASSAGE);
  const size = Math.ceil(all.length / count);
  return Array.from({ length: count }, (_, index) => all.slice(index * size, (index + 1) * size).join(' '));
}
