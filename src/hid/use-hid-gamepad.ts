import { useMemo } from 'react';
import { HID } from '../core/model/texts/hid.js';
import { FLAG, PLAYER, checkOptions } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { useEngine, usePlayer } from '../react/internal/context.js';
import { useCommitEffect, useLatest } from '../react/internal/effects.js';
import { useStore } from '../react/internal/store.js';
import { useLanguage, useTexts } from '../react/locale/context.js';
import { useDevice } from '../react/use-device.js';
import { hubOf, serves, type HubState, type HubUser } from './hub.js';
import { parseColor } from './light.js';
import type { HidBattery, HidStatus } from './types.js';

/** The options of `useHidGamepad`. */
export interface HidGamepadOptions {
  /** Whose pad it is about. Defaults to the player in scope, or else everyone. */
  readonly player?: number | undefined;
  /** `false` leaves a low battery for the game to show. Defaults to `true`. */
  readonly notice?: boolean | undefined;
  /** `false` closes the pads, unless another hook uses them. Defaults to `true`. */
  readonly enabled?: boolean | undefined;
}

/** What `useHidGamepad` returns. Its functions are stable. */
export interface HidGamepad {
  /** `'prompt'` and `'denied'` wait for `request()`. `'limited'` is a pad that sends only buttons. */
  readonly status: HidStatus;
  /** `undefined` until the status is `'active'`, and while the pad reports a fault. */
  readonly battery: HidBattery | undefined;
  /** Opens the browser's chooser. Call it from a click, a key or a pad's button. It never throws. */
  request(this: void): void;
  /** Sets the light bar to a CSS colour until unmount. With none, it is the player's colour again. */
  setLight(this: void, color?: string): void;
}

const BEST_FIRST: readonly HidStatus[] = ['active', 'limited', 'waiting', 'denied'];

function viewOf({ access, asker, pads }: HubState, player: number | undefined) {
  const [best] = pads
    .filter((pad) => serves(player, pad.player))
    .sort((a, b) => BEST_FIRST.indexOf(a.status) - BEST_FIRST.indexOf(b.status));
  const ownAccess = asker === undefined || serves(player, asker) ? access : 'prompt';
  return { status: best?.status ?? ownAccess, battery: best?.battery };
}

/**
 * The battery and light bar of a DualShock 4 or DualSense, over WebHID. It adds the control
 * `Gyro.Turn` while mounted, and renders only when the status or the battery changes.
 */
export function useHidGamepad(options: HidGamepadOptions = {}): HidGamepad {
  if (DEV) checkOptions('useHidGamepad', options, { player: PLAYER, notice: FLAG, enabled: FLAG });
  const { enabled = true, notice = true } = options;
  const hub = hubOf(useEngine());
  const player = usePlayer(options.player);
  const latest = useLatest({ notice, t: useTexts('hid', HID), language: useLanguage() });

  const { user, actions } = useMemo(() => {
    const own: HubUser = {
      player,
      wordNotice(owner) {
        const { notice: isWanted, t, language } = latest.current;
        const line =
          owner === undefined ? t('lowBattery') : t('lowBatteryOf', { number: owner + 1 });
        return isWanted ? [line, language] : undefined;
      },
    };
    return {
      user: own,
      actions: {
        request: () => void hub.request(player),
        setLight: (color?: string) =>
          hub.setColor(own, color === undefined ? undefined : parseColor(color)),
      },
    };
  }, [hub, player, latest]);

  useCommitEffect(() => (enabled ? hub.addUser(user) : undefined), [hub, user, enabled]);
  useDevice(hub.device, { enabled });
  const view = useStore(hub.state, (state) => viewOf(state, player));
  return useMemo(() => ({ ...view, ...actions }), [view, actions]);
}
