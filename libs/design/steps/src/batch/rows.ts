// What filled rows and orders have in common.
import { z } from 'zod';
import { isNumberWarning } from '#design/batch';
import type { BatchRow } from '#design/contracts';
import {
  artifactId,
  CairnError,
  safetyVerdict,
  type SafetyCheck,
  type SafetyVerdict,
  type Warning,
} from '#engine/contracts';
import type { StepContext } from '#engine/runtime';
import { readPlan, type Outcome, type Plan, type PlannedRow } from './records.js';

export const rowInput = z.object({
  plan: artifactId,
  index: z.int(),
  /** An operator has approved the rows that were put to them. */
  release: z.boolean().default(false),
});
export type RowInput = z.output<typeof rowInput>;

export async function rowAt(
  { plan: id, index }: Omit<RowInput, 'release'>,
  context: StepContext,
): Promise<{ plan: Plan; row: PlannedRow }> {
  const plan = await readPlan(id, context);
  const row = plan.rows[index];
  if (row) return { plan, row };
  throw new CairnError('step.invalid_input', `The batch has no row at the index ${index}.`);
}

export const shownOf = (
  { row, texts }: PlannedRow,
  status: BatchRow['status'],
  warnings: Warning[],
): BatchRow => ({
  ...{ row, status, texts, preview: null, reused: false },
  warnings: warnings.map(({ code, detail }) => ({ code, detail })),
});

export const failed = (row: PlannedRow, why: Warning): Outcome => ({
  shown: shownOf(row, 'failed', [why]),
  ...{ source: null, held: [], tags: [] },
});

/** The outcome of a row that needs no work: it cannot be read, or it has been made before. */
export function foregone(row: PlannedRow): Outcome | undefined {
  if (row.fault) return failed(row, row.fault);
  if (!row.made) return undefined;
  const { shown, key, notes, print, ...rest } = row.made;
  const warnings = [...row.doubts, ...shown.warnings.filter((it) => !isNumberWarning(it))];
  return { ...rest, shown: { ...shown, warnings, row: row.row, reused: true } };
}

/** Asks for a verdict and not for the gate, whose hold would keep the whole batch waiting for one row. */
export async function checkRow(
  row: PlannedRow,
  content: SafetyCheck,
  release: boolean,
  context: StepContext,
): Promise<{ verdict: SafetyVerdict; stopped?: Outcome }> {
  const released = [...row.released, ...(release ? row.to_release : [])];
  const verdict = await context.invoke('safety.check', { ...content, released }, safetyVerdict);
  const { action, detail, held = [] } = verdict;
  if (action === 'allow' || action === 'tag') return { verdict };
  const shown = shownOf(row, 'held', [
    { code: action === 'block' ? 'safety_blocked' : 'safety_review', detail },
  ]);
  return { verdict, stopped: { shown, source: null, held: action === 'review' ? held : [], tags: [] } };
}

export const passed = ({
  held = [],
  categories,
  unverified,
}: SafetyVerdict): Omit<Outcome, 'shown' | 'source'> => ({
  held,
  tags: categories,
  unverified,
});

export const tagWarnings = ({ action, detail }: SafetyVerdict): Warning[] =>
  action === 'tag' ? [{ code: 'safety_tagged', detail }] : [];
