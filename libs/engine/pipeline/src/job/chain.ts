/** A list that grows without being copied, so that earlier states of a job can share it. */
export type Chain<T> = { readonly last: T; readonly earlier: Chain<T> } | null;

export const extended = <T>(chain: Chain<T>, values: readonly T[]): Chain<T> =>
  values.reduce<Chain<T>>((earlier, last) => ({ last, earlier }), chain);

export function* newestFirst<T>(chain: Chain<T>): Generator<T> {
  for (let link = chain; link; link = link.earlier) yield link.last;
}

export const listOf = <T>(chain: Chain<T>): T[] => [...newestFirst(chain)].reverse();
