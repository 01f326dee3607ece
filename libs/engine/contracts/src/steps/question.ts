import { z } from 'zod';

export const questionOption = z.object({
  value: z.string(),
  label: z.string(),
  description: z.string().optional(),
});
export type QuestionOption = z.infer<typeof questionOption>;

/** What a step wants to know. The planner gives it an id. */
export const questionDraft = z.object({
  /** The field that the answer fills. */
  field: z.string(),
  content: z.string(),
  /** The front-end component that suits it; null for a plain typed reply. */
  selector_id: z.string().nullable().default(null),
  /** Everything that is still missing, the most pressing first. */
  missing_fields: z.array(z.string()).default([]),
  options: z.array(questionOption).default([]),
  /** Where it stands in a fixed list of questions. */
  position: z.int().optional(),
  total: z.int().optional(),
  /** Set when a language model was to word the question and the template had to stand in. */
  wording_error: z.string().optional(),
});
export type QuestionDraft = z.infer<typeof questionDraft>;
