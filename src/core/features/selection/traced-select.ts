import { hasOwn, isObject } from '../../support/predicates.js';
import type { Field, Lasting, LastingStates } from './shown-action.js';

export type Select<Selected> = (states: LastingStates) => Selected;
export type Read = readonly [action: string, field: Field];

const SEARCH_DEPTH = 4;

/** Visits the objects in a result. What it cannot look into, such as a function, gives `undefined`. */
function search(value: unknown, depth: number, visit: (found: unknown) => boolean): void {
  if (Object(value) !== value || visit(value)) return;
  const isPlain =
    isObject(value) && (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype);
  if (!isPlain || !depth) visit(undefined);
  else for (const item of Object.values(value)) search(item, depth - 1, visit);
}

/** Runs a selector, and notes each field that it read or that its result holds. */
export function tracedSelect<Selected>(
  select: Select<Selected>,
  states: LastingStates,
): [result: Selected, reads: Read[]] {
  const reads: Read[] = [];
  /** Each stand-in, with the actions that it gives access to. They are new each time, so no memo hides a read. */
  const standIns = new Map<unknown, string[]>();
  function standIn<Target extends object>(
    target: Target,
    names: string[],
    get: (key: string) => unknown,
  ): Target {
    const proxy = new Proxy(
      { ...target },
      {
        get: (copy, key) => (hasOwn(copy, key) ? get(key as string) : Reflect.get(copy, key)),
      },
    );
    standIns.set(proxy, names);
    return proxy;
  }

  const touched = new Map<string, Lasting>();
  const root = standIn(states, Object.keys(states), (name) => {
    const state: Lasting = states[name]!;
    const read = (field: string) => (reads.push([name, field as Field]), state[field as Field]);
    if (!touched.has(name)) touched.set(name, standIn(state, [name], read));
    return touched.get(name);
  });
  const result = select(root);

  const escaped = new Set<string>();
  search(result, SEARCH_DEPTH, (found) => {
    const names = standIns.get(found ?? root);
    for (const name of names ?? []) escaped.add(name);
    return !!names;
  });
  for (const name of escaped)
    for (const field of Object.keys(states[name]!)) reads.push([name, field as Field]);
  // The game must get the frozen states themselves.
  return [escaped.size ? select(states) : result, reads];
}
