import { DEV } from './dev.js';

/**
 * Chromium takes five times as long to find `performance` or `navigator` on the window as to use
 * it, so production looks once. Development looks each time, since a test may replace them.
 */
function remembered<Value>(find: () => Value): () => Value {
  let found: Value | undefined;
  return DEV ? find : () => (found ??= find());
}

export const getPerformance = /* @__PURE__ */ remembered(() => performance);
export const getNavigator = /* @__PURE__ */ remembered(
  (): Navigator | undefined => globalThis.navigator,
);

/** For the few quirks that no feature gives away. */
export const isBrowser = (pattern: RegExp): boolean =>
  pattern.test(getNavigator()?.userAgent ?? '');

/** `undefined` in Node and in workers. */
export const getWindow = (): Window | undefined =>
  typeof document === 'undefined' ? undefined : window;
