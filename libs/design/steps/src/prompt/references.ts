import { z } from 'zod';
import { closest, withEmbeddings, type Embed } from '#ai/local-models';
import { mentions } from '#design/brief';
import { entriesById, type Design } from '#design/contracts';
import type { Warning } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';
import { isAllowed, type Parts } from './parts.js';

export const referenceLibrary = z.strictObject({
  references: entriesById(
    z.strictObject({
      topics: z.array(z.string()).optional(),
      styles: z.array(z.string()).optional(),
      parts: z.record(z.string(), z.string()),
    }),
  ),
});

/** Below this, the closest topic is often only a word of the same kind: a rabbit for a beagle. */
const LEAST_LIKENESS = 0.6;

type Configured = Pick<StepContext, 'config'>;

const libraryFor = ({ style }: Design, { config }: Configured) =>
  Object.values(config.read('references.yaml', referenceLibrary).references).filter(
    ({ styles }) => styles?.includes(style) ?? true,
  );

/** References by subject and style. A main subject that no topic names takes the topic closest in meaning. */
export async function chooseReferences(
  design: Design,
  context: Configured,
  embed: Embed | undefined,
): Promise<{ references: Parts[]; tier: 'rules' | 'embeddings'; warnings: Warning[] }> {
  const topics = libraryFor(design, context).flatMap(({ topics }) => topics ?? []);
  const [main, ...others] = design.subjects;
  const { value: near, warnings } = await withEmbeddings(embed, 'chose the art references', async (embed) =>
    main && !topics.some((topic) => mentions(main.name, topic))
      ? closest(embed, main.name, topics, LEAST_LIKENESS)
      : undefined,
  );
  const subjects = main && near ? [{ ...main, name: near.name }, ...others] : design.subjects;
  const references = matchingReferences({ ...design, subjects }, context);
  return { references, tier: near ? 'embeddings' : 'rules', warnings };
}

function matchingReferences(design: Design, context: Configured): Parts[] {
  const rank = (topics: string[] | undefined) =>
    topics
      ? design.subjects.findIndex(({ name }) => topics.some((topic) => mentions(name, topic)))
      : design.subjects.length;
  return libraryFor(design, context)
    .map(({ topics, parts }) => ({ parts, rank: rank(topics) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ parts }) => parts);
}

/** The library's phrases on one topic, for a language model that asks. */
export function referencesOn(topic: string, design: Design, context: StepContext): string[] {
  const asked = { ...design, subjects: [{ name: topic, count: 1, color: null }] };
  return matchingReferences(asked, context)
    .flatMap((parts) => Object.values(parts))
    .filter((phrase) => isAllowed(phrase, design))
    .slice(0, 10);
}
