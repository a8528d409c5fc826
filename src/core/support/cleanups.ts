/** Wraps a cleanup so that calling it again does nothing. */
export function once(cleanup: () => void): () => void {
  let done = false;
  return () => {
    if (done) return;
    done = true;
    cleanup();
  };
}

/** One cleanup that runs several, in order. */
export function allOf(...cleanups: readonly ((() => void) | undefined)[]): () => void {
  return () => {
    for (const cleanup of cleanups) cleanup?.();
  };
}
