const claimed = /* @__PURE__ */ new WeakSet<Event>();

/** Whether the caller is the one to report a worker's `error` event. A bridge and a watcher may both hear it. */
export function claimError(event: Event): boolean {
  if (claimed.has(event)) return false;
  claimed.add(event);
  // Otherwise the window hears of it as well.
  event.preventDefault();
  return true;
}
