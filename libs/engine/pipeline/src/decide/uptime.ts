/** A stretch of time in which a planner was running. Two planners may report stretches that overlap. */
export interface Span {
  from: number;
  to: number;
}

/** For how long Cairn has run since a moment. The spans come oldest first. */
export function ranSince(moment: number, uptime: readonly Span[]): number {
  let [total, counted] = [0, moment];
  for (const { from, to } of uptime) {
    total += Math.max(0, to - Math.max(from, counted));
    counted = Math.max(counted, to);
  }
  return total;
}
