/** The jobs of a stored log, by their `metadata.left`, and the status that each was left in. */
export const LEFT = {
  asking: 'AWAITING_CLARIFICATION',
  presenting: 'AWAITING_CONFIRMATION',
  edited: 'AWAITING_CONFIRMATION',
  paid: 'AWAITING_CONFIRMATION',
  unknown: 'AWAITING_REVIEW',
  held: 'AWAITING_REVIEW',
  blocked: 'BLOCKED',
  stopped: 'CANCELLED',
  planning: 'AWAITING_CLARIFICATION',
  working: 'PLANNING',
} as const;
