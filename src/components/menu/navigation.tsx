import {
  useMenuNavigation,
  type UseMenuNavigationOptions,
} from '../../react/menu/use-menu-navigation.js';
import type { Later } from '../../react/internal/use-later.js';

export interface NavigationProps extends UseMenuNavigationOptions {
  readonly target: { readonly current: HTMLElement | null };
}

function Navigation({ target, ...options }: NavigationProps): null {
  useMenuNavigation(target, options);
  return null;
}

export type MenuParts = { readonly Navigation: typeof Navigation };

/** `#later-menus` is this file, or in a production build `navigation-split.ts`, which fetches it. */
export const laterMenus: Later<MenuParts> = { Navigation };
