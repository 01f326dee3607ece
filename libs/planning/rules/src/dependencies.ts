export interface Dependent {
  id: string;
  depends_on: readonly string[];
}

/** Repeated ids, dependencies on nothing, and cycles. Empty when the items form an acyclic graph. */
export function dependencyFaults(items: readonly Dependent[]): string[] {
  const ids = new Set<string>();
  const faults: string[] = [];
  for (const { id } of items) {
    if (ids.has(id)) faults.push(`The id "${id}" is used twice.`);
    ids.add(id);
  }
  const waiting = new Map(items.map(({ id, depends_on }) => [id, new Set(depends_on)]));
  const dependents = new Map([...ids].map((id): [string, string[]] => [id, []]));
  for (const [id, needs] of waiting) {
    for (const need of needs) {
      dependents.get(need)?.push(id);
      if (ids.has(need)) continue;
      faults.push(`"${id}" depends on "${need}", which does not exist.`);
      needs.delete(need);
    }
  }
  const ready = [...ids].filter((id) => waiting.get(id)?.size === 0);
  for (const id of ready) {
    waiting.delete(id);
    for (const next of dependents.get(id) ?? []) {
      const needs = waiting.get(next);
      if (needs?.delete(id) && needs.size === 0) ready.push(next);
    }
  }
  if (waiting.size > 0)
    faults.push(`A cycle of dependencies keeps these from ever starting: ${[...waiting.keys()].join(', ')}.`);
  return faults;
}
