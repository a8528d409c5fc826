import { hasOwn } from './predicates.js';

/** Compares one level deep: arrays, sets and plain objects by their items. */
export function shallowEqual(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (a instanceof Set && b instanceof Set)
    return a.size === b.size && [...a].every((item) => b.has(item));
  const prototype: unknown = Object.getPrototypeOf(a);
  if (
    prototype !== Object.getPrototypeOf(b) ||
    (prototype !== Object.prototype && !Array.isArray(a))
  )
    return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(
      ([key, value]) => hasOwn(b, key) && Object.is(value, (b as Record<string, unknown>)[key]),
    )
  );
}

/** Freezes a new part of a snapshot, or keeps the old one if nothing in it changed. */
export function share<Part extends object>(previous: Part | undefined, next: Part): Part {
  return previous && shallowEqual(previous, next) ? previous : Object.freeze(next);
}
