/** The place of a check whose error nobody will read, so that no name is sought for it. */
export const UNREPORTED = {};

/** The edits that turn one name into the other, ignoring case. Swapped neighbours count as one. */
export function editDistance(first: string, second: string): number {
  const a = first.toLowerCase();
  const b = second.toLowerCase();
  const rows: number[][] = [];
  for (let i = 0; i <= a.length; i++) {
    const row: number[] = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const above = rows[i - 1];
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = above
        ? Math.min(
            above[j]! + 1,
            row[j - 1]! + 1,
            above[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1),
            swapped ? (rows[i - 2]?.[j - 2] ?? Infinity) + 1 : Infinity,
          )
        : j;
    }
  }
  return rows[a.length]![b.length]!;
}

export function nearest(text: string, names: Iterable<string>): string {
  let best = '';
  let least = Infinity;
  for (const name of names) {
    const distance = editDistance(text.slice(0, 40), name);
    if (distance < least) [best, least] = [name, distance];
  }
  return best;
}
