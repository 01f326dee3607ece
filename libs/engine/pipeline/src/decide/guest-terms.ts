import { isFields, type CommandOf, type Fields, type Guest } from '#engine/contracts';
import { ceilingsOf, loweredTo } from '../syntax/limits.js';
import type { Pipeline } from '../syntax/schema.js';

/** The most that one of a guest's jobs may spend. */
export const guestBudgetUsd = ({ purse }: Guest, usualUsd: number): number =>
  Math.min(usualUsd, purse?.budget_usd ?? Infinity);

/**
 * The input and the budget that a job starts with. The gateway refuses a guest who asks for too much; here a guest's
 * job is also kept from inheriting too much, by an edit, a fork or a resume of a job that somebody else set up.
 */
export function inputAndBudget(
  { input, guest, take_up: takeUp }: Pick<CommandOf<'start'>, 'input' | 'guest' | 'take_up'>,
  pipeline: Pipeline,
  usualUsd: number,
): { input: Fields; budgetUsd: number } {
  const options = isFields(input.options) ? input.options : {};
  const askedUsd = typeof options.budget_usd === 'number' ? options.budget_usd : usualUsd;
  if (!guest) return { input, budgetUsd: askedUsd };

  const ceilings = ceilingsOf(pipeline, guestBudgetUsd(guest, usualUsd));
  const budgetUsd = Math.min(askedUsd, Number(ceilings.budget_usd));
  // A changed input makes steps stale, so a job that is taken up keeps what it can: it must not pay again.
  if (takeUp === 'present' || takeUp === 'approve') return { input, budgetUsd };
  const lowered = loweredTo(options, { ...ceilings, budget_usd: undefined });
  // Steps that choose a model by its price read the budget from the options.
  if (takeUp === undefined && budgetUsd < askedUsd) lowered.budget_usd = budgetUsd;
  return { input: { ...input, options: lowered }, budgetUsd };
}
