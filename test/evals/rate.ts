/** One line of the table that the evaluations print. */
export interface Row {
  judgment: string;
  measured: string;
  target: string;
  met: boolean;
}

/** The share of true results, against a bound in percent. */
export function rate(judgment: string, results: boolean[], bound: '≤' | '≥', percent: number): Row {
  const count = results.filter(Boolean).length;
  const measured = (100 * count) / results.length;
  return {
    judgment,
    measured: `${measured.toFixed(1)}% (${count}/${results.length})`,
    target: `${bound} ${percent}%`,
    met: bound === '≤' ? measured <= percent : measured >= percent,
  };
}
