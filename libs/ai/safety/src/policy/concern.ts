import { z } from 'zod';

export const category = z.enum([
  'sexual',
  'violence',
  'hate',
  'self_harm',
  'illegal',
  'privacy',
  'trademark',
  'operator_list',
  'unread_lettering',
]);
export type Category = z.infer<typeof category>;

export const harmLevel = z.enum(['low', 'medium', 'high', 'critical']);
export type HarmLevel = z.infer<typeof harmLevel>;

/** Something that a checker noticed. What follows from it is the policy's decision. */
export interface Concern {
  category: Category;
  severity: HarmLevel;
  /** A short noun phrase for the person. It never quotes their text. */
  reason: string;
  /** Blocks whatever the configuration says. Only for sexual content that involves minors. */
  absolute?: boolean;
}
