import { useEffect, useMemo, useRef } from 'react';
import { focusedIn, isWithin } from '../../core/devices/page/focus.js';
import type { ActionEvent } from '../../core/model/maps/types.js';
import { FLAG, FUNCTION, PLAYER, checkOptions } from '../../core/support/check-options.js';
import { DEV, warnOnce } from '../../core/support/dev.js';
import { useEngine } from '../internal/context.js';
import { useCommitEffect, useLatest } from '../internal/effects.js';
import { Menu } from './menu.js';
import { isFocusLost, mayTakeFocus, whenUncovered } from './take-focus.js';
import { useMenuMaps } from './use-menu-maps.js';

/** A ref that is empty for this long is not just waiting for a portal. */
const EMPTY_REF_MS = 1000;

/** The options of `useMenuNavigation`. */
export interface UseMenuNavigationOptions {
  /** `false` leaves the focus where it is and hears nothing. Defaults to `true`. */
  readonly enabled?: boolean | undefined;
  /** Called for back while no popup is open. Without it, the menu then leaves back alone. */
  readonly onBack?: ((event: ActionEvent) => unknown) | undefined;
  /** Called when a press has moved the focus, with the control that it came to. */
  readonly onMove?: ((event: ActionEvent, control: HTMLElement) => unknown) | undefined;
  /** Called when a control has been confirmed. */
  readonly onConfirm?: ((event: ActionEvent, control: HTMLElement) => unknown) | undefined;
  /** Takes the focus when the menu opens, and gives it back when it is gone. Defaults to `true`. */
  readonly autoFocus?: boolean | undefined;
  /** A fresh press at an edge goes round to the other side. Defaults to `false`. */
  readonly wrap?: boolean | undefined;
  /**
   * If confirm, back or the pointer was being mashed as the menu opened, that is ignored until it
   * stops or the focus moves. With `true`, for a menu such as Game over, one press counts as
   * mashing; with `false`, nothing does. Defaults to two quick presses outside any menu.
   */
  readonly ignoreMashing?: boolean | undefined;
  /** Hears only this player. Defaults to the player in scope, or else everyone. */
  readonly player?: number | undefined;
}

/**
 * Lets the arrows, d-pad and left stick move the real focus among the controls inside an element.
 * Enter, Space and `Pad.South` click, left and right step sliders, and the bumpers
 * switch tabs. It obeys layers and masks like any map, and never causes a render.
 *
 * @param target - The element that holds the controls, or a ref to it, which may be filled late.
 */
export function useMenuNavigation(
  target: HTMLElement | { readonly current: HTMLElement | null } | null | undefined,
  options: UseMenuNavigationOptions = {},
): void {
  if (DEV) {
    const rules = {
      enabled: FLAG,
      onBack: FUNCTION,
      onMove: FUNCTION,
      onConfirm: FUNCTION,
      autoFocus: FLAG,
      wrap: FLAG,
      ignoreMashing: FLAG,
      player: PLAYER,
    };
    checkOptions('useMenuNavigation', options, rules);
  }
  const enabled = !!target && options.enabled !== false;
  const ref = useMemo(
    () => (target && !('nodeType' in target) ? target : { current: target ?? null }),
    [target],
  );
  const { autoFocus = true, ignoreMashing, player } = options;
  const hasBack = !!options.onBack;
  const latest = useLatest(options);
  const menu = useRef<Menu>(undefined);
  const follow = useRef<() => void>(undefined);
  const opener = useRef<HTMLElement>(undefined);
  const { page } = useEngine();
  const { main, field, stick } = useMenuMaps(menu, { enabled, player }, hasBack);

  useCommitEffect(() => menu.current?.rebind(), [hasBack]);

  useCommitEffect(() => {
    const focused = focusedIn(ref.current?.ownerDocument ?? document) as HTMLElement;
    if (
      enabled &&
      // Giving the focus back to a frame would take the keyboard from the game.
      focused?.localName !== 'iframe' &&
      focused !== focused?.ownerDocument.body &&
      !(ref.current && isWithin(focused, ref.current))
    )
      opener.current = focused;
  }, [enabled, ref]);

  useEffect(() => {
    if (!enabled) return undefined;
    function open(element: HTMLElement): () => void {
      const opened = new Menu(element, { main, field, stick }, () => latest.current);
      menu.current = opened;
      const close = opened.open(page);
      const stopWaiting = whenUncovered(main, () => {
        if (autoFocus && mayTakeFocus(page, element))
          opened.focus.start(() => menu.current === opened);
        // A player who comes in from the page around the game stays in the game.
        else if (page.element) opener.current = undefined;
      });
      if (ignoreMashing !== false) opened.ignoreMashing(page, !!ignoreMashing);
      return () => {
        stopWaiting();
        close();
        menu.current = undefined;
        if (!autoFocus || !isFocusLost(element)) return;
        const home = opener.current?.isConnected ? opener.current : page.ownsPads && page.element;
        if (home) home.focus({ preventScroll: true });
      };
    }

    let element: HTMLElement | null | undefined;
    let stop: (() => void) | undefined;
    // Nothing tells of a change to a ref, so it is read after renders and changes to the page.
    const look = () => {
      if (ref.current === element) return;
      stop?.();
      element = ref.current;
      stop = element ? open(element) : main.host.scheduler.everyFrame(look);
    };
    const observer = new MutationObserver(look);
    observer.observe(ref.current?.getRootNode() ?? document, { subtree: true, childList: true });
    follow.current = look;
    look();
    const warning =
      DEV && !element
        ? setTimeout(() => {
            if (!ref.current)
              warnOnce(
                ref,
                'The ref of useMenuNavigation is empty. Pass `enabled` once the menu is shown.',
              );
          }, EMPTY_REF_MS)
        : undefined;
    return () => {
      clearTimeout(warning);
      observer.disconnect();
      follow.current = undefined;
      stop?.();
    };
  }, [page, main, field, stick, enabled, autoFocus, ignoreMashing, ref, latest]);

  useEffect(() => follow.current?.());
}
