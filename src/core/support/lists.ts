/** Removes an item in place and keeps the order. Unlike `splice`, it allocates nothing. */
export function remove<T>(list: T[], item: T): void {
  const index = list.indexOf(item);
  if (index < 0) return;
  for (let i = index + 1; i < list.length; i++) list[i - 1] = list[i]!;
  list.pop();
}

export function toList<T>(oneOrMany: T | readonly T[]): readonly T[] {
  return Array.isArray(oneOrMany) ? (oneOrMany as readonly T[]) : [oneOrMany as T];
}

// Televisions run Chromium 87, which has no `at` or `findLast`.

export const itemAt = <T>(list: ArrayLike<T>, index: number): T | undefined =>
  list[index < 0 ? list.length + index : index];

export const lastOf = <T>(list: ArrayLike<T>): T | undefined => list[list.length - 1];

export function findLastIndex<T>(
  list: readonly T[],
  test: (item: T, index: number) => unknown,
): number {
  let index = list.length - 1;
  while (index >= 0 && !test(list[index]!, index)) index--;
  return index;
}

export const findLast = <T>(list: readonly T[], test: (item: T) => unknown): T | undefined =>
  list[findLastIndex(list, test)];
