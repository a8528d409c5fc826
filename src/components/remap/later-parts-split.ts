import type { LaterParts } from './later-parts.js';

/**
 * `#later-parts` under the `production` condition, which Vite and webpack set. Elsewhere the parts
 * are imported statically: tests then need not wait for them, and esbuild makes every game's bundle
 * larger if it meets an `import()` in the package, even one that is never used.
 */
export const laterParts = async () => (await import('./later-parts.js')).laterParts as LaterParts;
