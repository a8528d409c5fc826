import type { ReactNode } from 'react';
import { laterMenus } from '#later-menus';
import { useLater } from '../../react/internal/use-later.js';
import type { NavigationProps } from './navigation.js';

/** Fetches the menus' code beside the game's start, so that it is there before any screen needs it. */
export const useLaterMenus = () => useLater(laterMenus);

/**
 * `useMenuNavigation` for a screen that is in the first download, which its code would nearly double.
 * Until that has come, Tab, Enter, clicks and taps work the screen.
 */
export function LaterNavigation(props: NavigationProps): ReactNode {
  const { part } = useLaterMenus();
  return part && <part.Navigation {...props} />;
}
