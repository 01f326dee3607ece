import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { artifactRef, isFields, type SafetyVerdict } from '#engine/contracts';
import type { ArtifactContent, StepContext } from '#engine/runtime';
import { gather, verdictOn } from './check-content.js';
import type { Checker } from './checkers/checker.js';
import { inPieces } from './checkers/pieces.js';
import type { Findings } from './policy/decide.js';

export const repliesCheck = z.object({
  texts: z.array(z.string()).default([]),
  documents: z.array(artifactRef.pick({ id: true })).default([]),
  released: z.array(z.string()).default([]),
});

/** A reply can be of any length, and the rules read this much without stalling other steps. */
const PIECE_LENGTH = 100_000;

/**
 * Checks what a model wrote, before the next one reads it. The person did not write it, cannot reword it and
 * has paid for it, so what would block their own words holds the job for an operator.
 */
export async function checkReplies(
  checkers: Checker[],
  { texts, documents, released }: z.infer<typeof repliesCheck>,
  context: StepContext,
): Promise<SafetyVerdict> {
  const read = await Promise.all(documents.map(async ({ id }) => wordsIn(await context.readArtifact(id))));
  const all: Findings[] = [];
  for (const piece of new Set(inPieces([...texts, ...read].join('\n\n').trim(), PIECE_LENGTH))) {
    await setImmediate(undefined, { signal: context.signal });
    all.push(await gather(checkers, { texts: [piece], lettering: [], images: [], purpose: 'text' }, context));
  }
  const findings: Findings = {
    concerns: all
      .flatMap(({ concerns }) => concerns)
      .map((it) => ({
        ...it,
        severity: it.severity === 'critical' && !it.absolute ? 'high' : it.severity,
        reason: `${it.reason}, in what a model wrote`,
      })),
    checkedBy: [...new Set(all.flatMap(({ checkedBy }) => checkedBy))],
    unverified: [...new Set(all.flatMap(({ unverified }) => unverified))],
    failures: all.find(({ failures }) => failures.length > 0)?.failures ?? [],
  };
  return verdictOn(findings, released, context);
}

/** JSON is read for its strings, since an escaped line break would join two words. */
function wordsIn({ media_type: mediaType, bytes }: ArtifactContent): string {
  const stringsIn = (value: unknown): string[] => {
    if (Array.isArray(value) || isFields(value)) return Object.values(value).flatMap(stringsIn);
    return typeof value === 'string' ? [value] : [];
  };
  const text = Buffer.from(bytes).toString();
  return mediaType === 'application/json' ? stringsIn(JSON.parse(text)).join('\n') : text;
}
