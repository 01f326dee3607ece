import type { Finding, GateVerdict } from '#design/contracts';

/** One thing that a checker looked at, or could not. */
export type Observation =
  | { dimension: string; score: number; finding?: Finding }
  /** Names what could not be checked, such as `subject`. */
  | { unverified: string }
  /** Names what one checker has seen to, although another could not. */
  | { verified: string }
  /** Why a check that was due gave no verdict. The gate then cannot approve. */
  | { failure: string }
  /** Names a dimension that this design does not have, such as legibility without lettering. */
  | { inapplicable: string };

export interface Marks {
  weights: Record<string, number>;
  passMark: number;
  floor: number;
}

export type Scored = Pick<
  GateVerdict,
  'approved' | 'score' | 'threshold' | 'scores' | 'unverified' | 'findings'
>;

export const met = (dimension: string, score = 1): Observation => ({ dimension, score });

export function missed(dimension: string, code: string, detail: string, score = 0): Observation {
  return { dimension, score, finding: { dimension, code, detail } };
}

/** A dimension is as good as its worst observation. One with none leaves the sum, and is listed. */
export function scoreObservations(observations: Observation[], { weights, passMark, floor }: Marks): Scored {
  const scores: Record<string, number> = {};
  const findings: Finding[] = [];
  const unverified = new Set<string>();
  const inapplicable = new Set<string>();
  for (const seen of observations) {
    if ('unverified' in seen) unverified.add(seen.unverified);
    if ('inapplicable' in seen) inapplicable.add(seen.inapplicable);
    if (!('score' in seen)) continue;
    scores[seen.dimension] = Math.min(scores[seen.dimension] ?? 1, rounded(seen.score));
    if (seen.finding) findings.push(seen.finding);
  }

  for (const seen of observations) if ('verified' in seen) unverified.delete(seen.verified);
  const failures = observations.flatMap((seen) => ('failure' in seen ? [seen.failure] : []));
  findings.push(...failures.map((detail) => ({ dimension: 'checks', code: 'check_failed', detail })));

  let sum = 0;
  let total = 0;
  for (const [dimension, weight] of Object.entries(weights)) {
    const score = scores[dimension];
    if (score !== undefined) [sum, total] = [sum + score * weight, total + weight];
    else if (!inapplicable.has(dimension)) unverified.add(dimension);
  }
  const score = total > 0 ? rounded(sum / total) : null;
  const approved =
    failures.length === 0 &&
    score !== null &&
    score >= passMark &&
    Object.values(scores).every((each) => each >= floor);
  return { approved, score, threshold: passMark, scores, unverified: [...unverified], findings };
}

/** Why a gate did not approve, in the person's terms. */
export function explainRejection({ findings, score, threshold }: Scored): string {
  if (findings.length > 0) return findings.map(({ detail }) => detail).join(' ');
  return score === null ? 'Nothing could be checked.' : `It scored ${score}, and needs ${threshold}.`;
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000;
