import type { MenuParts } from './navigation.js';

/** `#later-menus` under the `production` condition. `remap/later-parts-split.ts` says why. */
export const laterMenus = async () => (await import('./navigation.js')).laterMenus as MenuParts;
