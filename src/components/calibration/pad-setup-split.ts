import type { SetupParts } from './pad-setup.js';

/** `#later-setup` under the `production` condition. `remap/later-parts-split.ts` says why. */
export const laterSetup = async () => (await import('./pad-setup.js')).laterSetup as SetupParts;
