import { fittedOvert, halved, ordinaryPrompts } from '../../tools/training/src/safety/public-sets.js';
import { harmfulPhrasings, harmlessPhrasings } from './safety-phrasings.js';

/** The sets that the rules and the embeddings checker were fitted to half of. */
export function safetySets(dataDir: string) {
  return {
    ordinary: ordinaryPrompts(dataDir),
    ...fittedOvert(dataDir),
    ownHarmless: harmlessPhrasings.map((text) => halved(text)),
    ownHarmful: Object.entries(harmfulPhrasings).flatMap(([category, texts]) =>
      texts.map((text) => halved(text, category)),
    ),
  };
}
