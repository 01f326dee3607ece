import { z } from 'zod';
import { dependencyFaults } from '../dependencies.js';

export const depth = z.enum(['surface', 'moderate', 'deep']);
export type Depth = z.infer<typeof depth>;

export const SOURCES: Record<Depth, { min: number; max: number }> = {
  surface: { min: 5, max: 15 },
  moderate: { min: 15, max: 30 },
  deep: { min: 30, max: 100 },
};

const COUNTED = /\b(\d{1,4})\+? (?:sources|papers|references)\b/i;
const DEEP = /\b(?:exhaustive(?:ly)?|systematic (?:literature )?review|deep[ -]dive)\b/i;
const SURFACE = /\b(?:quick|brief|short) (?:overview|look|summary|scan)\b/i;

/** The depth that a text asks for in so many words. "Deep learning" and "surface water" ask for none. */
export function depthOf(text: string): Depth | undefined {
  const asked = Number(COUNTED.exec(text)?.[1]);
  if (asked > 0) return depth.options.find((name) => asked <= SOURCES[name].max) ?? 'deep';
  return DEEP.test(text) ? 'deep' : SURFACE.test(text) ? 'surface' : undefined;
}

export const withoutDepth = (text: string): string =>
  [COUNTED, DEEP, SURFACE].reduce((rest, pattern) => rest.replace(pattern, ''), text);

const text = z.string().min(1);

const dag = z
  .array(
    z.object({
      id: text,
      type: z.enum(['query', 'search', 'harvest', 'verify', 'synthesize', 'write']),
      description: text,
      depends_on: z.array(z.string()),
    }),
  )
  .min(2)
  .max(60)
  .superRefine((steps, context) => {
    // Whoever reports these joins them into one sentence.
    for (const fault of dependencyFaults(steps))
      context.addIssue({ code: 'custom', message: fault.replace(/\.$/, '') });
    if (!steps.some(({ type }) => type === 'write'))
      context.addIssue({ code: 'custom', message: 'No step has the type "write"' });
  });

export const exchange = z.object({ field: z.string(), question: z.string(), answer: z.string() });
export type Exchange = z.infer<typeof exchange>;

/** The part of a plan that a language model may write. The rest is on record, and is not left to it. */
export const researchOutline = z.object({ deliverable: text, assumptions: z.array(text).default([]), dag });

export const researchPlan = z.object({
  goal: text,
  deliverable: text,
  constraints: z.object({
    scope: text,
    timeframe: text,
    depth,
    sources: z.object({ min: z.int(), max: z.int() }),
    /** Other answers, and refinements. */
    notes: z.array(z.string()),
  }),
  assumptions: z.array(z.string()),
  transcript: z.array(exchange),
  dag,
  /** `rules`, or the `provider/model` that wrote the steps. */
  planned_by: z.string(),
});
export type ResearchPlan = z.infer<typeof researchPlan>;
