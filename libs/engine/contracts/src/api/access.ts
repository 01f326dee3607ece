import { z } from 'zod';

/** `operator` sees and reviews everyone's jobs. `delegate` acts for its own users, through `Cairn-User`. */
export const keyScope = z.enum(['operator', 'delegate']);

const usd = z.number().nonnegative();

export const keyRequest = z.strictObject({
  /** Keys of one name own the same work, which is how a key is replaced without losing any. */
  name: z.string().regex(/^[\w.-]{1,64}$/, 'Use up to 64 letters, digits, dots, hyphens and underscores'),
  scopes: z.array(keyScope).default([]),
  /** What the key, its users and their tokens may spend together in a UTC day. */
  daily_budget_usd: usd.optional(),
});
export type KeyRequest = z.infer<typeof keyRequest>;

/** Null leaves the key to `CAIRN_KEY_DAILY_BUDGET_USD`. */
export const keyBudgetRequest = z.strictObject({ daily_budget_usd: usd.nullable() });
export type KeyBudgetRequest = z.infer<typeof keyBudgetRequest>;

export const keyView = z.object({
  id: z.string(),
  name: z.string(),
  scopes: z.array(keyScope),
  daily_budget_usd: z.number().nullish(),
  created_at: z.string(),
  revoked_at: z.string().nullable(),
});
export type KeyView = z.infer<typeof keyView>;

/** The key itself is shown this once. */
export const newKey = keyView.extend({ key: z.string() });
export type NewKey = z.infer<typeof newKey>;

export const tokenRequest = z.strictObject({
  expires_in: z.int().min(1).max(86_400).default(3600),
  /** The only pipelines whose jobs it may start or move. */
  pipelines: z.array(z.string().min(1).max(100).toLowerCase()).min(1).max(20).optional(),
  /** What all the jobs that it starts may spend together. */
  budget_usd: usd.optional(),
});
export type TokenRequest = z.infer<typeof tokenRequest>;

export const tokenView = z.object({ token: z.string(), expires_at: z.string() });
export type TokenView = z.infer<typeof tokenView>;

export const callerView = z.object({
  /** Written as `key:shop/ada`, `key:shop`, `jwt:SUBJECT` or `local`. */
  user: z.string(),
  operator: z.boolean(),
});
export type CallerView = z.infer<typeof callerView>;
