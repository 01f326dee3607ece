import type { ModelTable } from '#ai/contracts';
import { CairnError } from '#engine/contracts';
import type { Settings } from '#engine/runtime';
import { chooseModel, type ChosenModel } from '../choose-model.js';

/** The image pipeline's roles, with the tokens that each takes, in and out, when all goes well. Rounded up. */
const USUAL_TOKENS = {
  reader: [1200, 200],
  question: [600, 100],
  genplan: [2000, 400],
  prompt: [2000, 600],
  evaluator: [3000, 200],
  safety: [5000, 400],
} as const;

export type Role = keyof typeof USUAL_TOKENS;
export const ROLES = Object.keys(USUAL_TOKENS) as Role[];

/**
 * Null when the rules work alone. `CAIRN_LLM` does not reach safety, where a weak model would hold good
 * jobs, nor the evaluator unless it sees pictures.
 */
export function modelForRole(role: Role, settings: Settings, table: ModelTable): ChosenModel | null {
  const isNamed = Boolean(table.roles[role]);
  if (role === 'safety' && !isNamed) return null;
  const chosen = chooseModel(role, settings, table);
  return role === 'evaluator' && !isNamed && !chosen?.entry.vision ? null : chosen;
}

/** Whether anything names a model for the role, usable or not. */
export function hasModel(role: Role, settings: Settings, table: ModelTable): boolean {
  return usableModel(role, settings, table) !== null;
}

export function estimateRolesCost(roles: Role[], settings: Settings, table: ModelTable): number {
  return roles.reduce((sum, role) => {
    const prices = usableModel(role, settings, table)?.entry;
    const [input, output] = USUAL_TOKENS[role];
    return prices ? sum + (input * prices.input_usd + output * prices.output_usd) / 1e6 : sum;
  }, 0);
}

/** Undefined for a model that is named wrongly, which the role reports when its turn comes. */
function usableModel(role: Role, settings: Settings, table: ModelTable): ChosenModel | null | undefined {
  try {
    return modelForRole(role, settings, table);
  } catch (error) {
    if (error instanceof CairnError) return undefined;
    throw error;
  }
}

const DEFAULT_TIMEOUT_SECONDS = 30;

export const timeLimitMs = (role: string, table: ModelTable): number =>
  Math.round((table.role_timeouts[role] ?? DEFAULT_TIMEOUT_SECONDS) * 1000);
