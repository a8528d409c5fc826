import { isObject } from '../../support/predicates.js';

const entriesOf = (value: object): Map<unknown, unknown> =>
  value instanceof Map ? (value as Map<unknown, unknown>) : new Map(Object.entries(value));

/** Whether two states have the same fields, whatever their values and the lengths of their lists. */
export function isAlike(a: unknown, b: unknown, seen = new Set<unknown>()): boolean {
  if (a === null || b === null || seen.has(a)) return true;
  if (typeof a !== typeof b || Number.isNaN(a) !== Number.isNaN(b)) return false;
  if (!isObject(a) || ArrayBuffer.isView(a)) return true;
  seen.add(a);
  const [ours, theirs] = [entriesOf(a), entriesOf(b as object)];
  // A list of plain values that grew may be a tuple with a new field.
  if (Array.isArray(a) && a.length > theirs.size && !isObject(a[0])) return false;
  const keys = Array.isArray(a)
    ? [...ours.keys()].filter((key) => theirs.has(key))
    : [...ours.keys(), ...theirs.keys()];
  return keys.every((key) => isAlike(ours.get(key), theirs.get(key), seen));
}

function partsOf(value: object): ArrayLike<unknown> {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof Date) return [value.getTime()];
  if (Array.isArray(value)) return value;
  if (value instanceof Set) return [...value];
  return [...entriesOf(value)].filter(([, part]) => part !== undefined).flat();
}

/** Whether a copy has lost nothing: no value, no class, and no object that two fields share. */
export function isWholeCopy(original: unknown, copy: unknown): boolean {
  const copies = new Map<unknown, unknown>();
  const pair = (a: unknown, b: unknown) => {
    if (!isObject(a) || !isObject(b)) return Object.is(a, b);
    if (!copies.has(a)) copies.set(a, b);
    return copies.get(a) === b && Object.getPrototypeOf(a) === Object.getPrototypeOf(b);
  };
  if (!pair(original, copy)) return false;
  // The loop also visits the pairs that it adds.
  for (const [a, b] of copies) {
    if (a === b) continue;
    const [ours, theirs] = [partsOf(a as object), partsOf(b as object)];
    if (ours.length !== theirs.length) return false;
    for (let i = 0; i < ours.length; i++) if (!pair(ours[i], theirs[i])) return false;
  }
  return true;
}
