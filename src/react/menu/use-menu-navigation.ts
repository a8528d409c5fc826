import { useEffect, useMemo, useRef } from 'react';
import type { ActionEvent } from '../../core/model/maps/types.js';
import { FLAG, FUNCTION, PLAYER, checkOptions } from '../../core/support/check-options.js';
import { DEV, warnOnce } from '../../core/support/dev.js';
import { useEngine } from '../internal/context.js';
import { useCommitEffect } from '../internal/effects.js';
import { useActivation } from '../internal/use-activation.js';
import { Menu, createMenuMap } from './menu.js';
import { isUsable } from './widgets.js';

export interface UseMenuNavigationOptions {
  /** `false` leaves the focus where it is and hears nothing. Defaults to `true`. */
  readonly enabled?: boolean | undefined;
  /** Called for Escape and `Pad.East`. Without it, the menu leaves those two alone. */
  readonly onBack?: ((event: ActionEvent) => unknown) | undefined;
  /** Takes the focus when the menu opens, and gives it back when it is gone. Defaults to `true`. */
  readonly autoFocus?: boolean | undefined;
  /** A fresh press at an edge goes round to the other side. Defaults to `false`. */
  readonly wrap?: boolean | undefined;
  /**
   * For a menu that arrives unasked, such as Game over. If confirm, back or the pointer was pressed
   * just before it, that is ignored until the mashing stops or the focus moves. Defaults to `false`.
   */
  readonly ignoreMashing?: boolean | undefined;
  /** Hears only this player. Defaults to the player in scope, or else everyone. */
  readonly player?: number | undefined;
}

/**
 * Lets the arrows, d-pad and left stick move the real focus among the controls inside an element.
 * Enter, Space and `Pad.South` click, left and right step sliders and selects, and the bumpers
 * switch tabs. It obeys layers and masks like any map, and never causes a render.
 */
export function useMenuNavigation(
  ref: { readonly current: HTMLElement | null },
  options: UseMenuNavigationOptions = {},
): void {
  if (DEV) {
    const rules = {
      enabled: FLAG,
      onBack: FUNCTION,
      autoFocus: FLAG,
      wrap: FLAG,
      ignoreMashing: FLAG,
      player: PLAYER,
    };
    checkOptions('useMenuNavigation', options, rules);
  }
  const { enabled = true, autoFocus = true, ignoreMashing = false, player } = options;
  const hasBack = !!options.onBack;
  const map = useMemo(() => createMenuMap(hasBack), [hasBack]);
  const menu = useRef<Menu>(undefined);
  const opener = useRef<HTMLElement>(undefined);
  const handle = (event: ActionEvent) => menu.current?.handle(event, options);
  const onPress = Object.fromEntries(Object.keys(map.actions).map((name) => [name, handle]));
  const { page } = useEngine();
  const activation = useActivation(map, { enabled, player, onPress });

  useCommitEffect(() => {
    const focused = document.activeElement as HTMLElement;
    if (enabled && focused !== document.body && !ref.current?.contains(focused))
      opener.current = focused;
  }, [enabled, ref]);

  useEffect(() => {
    const element = ref.current;
    if (DEV && enabled && !element)
      warnOnce(
        ref,
        'The ref of useMenuNavigation is empty. Pass `enabled` once the menu is shown.',
      );
    if (!enabled || !element) return undefined;
    const isFocusLost = () => {
      const { activeElement, body } = element.ownerDocument;
      return activeElement === body || !isUsable(activeElement as HTMLElement);
    };
    const opened = (menu.current = new Menu(element, activation));
    const close = opened.open();
    // An embedded game must not pull the focus from the page around it.
    const mayTakeFocus = !page.element || page.hasFocus || (page.ownsPads && isFocusLost());
    if (autoFocus && mayTakeFocus) opened.focus.currentOrEnter();
    if (ignoreMashing) opened.ignoreMashing(page);
    return () => {
      close();
      menu.current = undefined;
      if (!autoFocus || !isFocusLost()) return;
      const home = opener.current?.isConnected ? opener.current : page.ownsPads && page.element;
      if (home) home.focus({ preventScroll: true });
    };
  }, [page, activation, enabled, autoFocus, ignoreMashing, ref]);
}
