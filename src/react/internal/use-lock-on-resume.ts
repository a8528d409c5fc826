import { createContext, useContext, useEffect, useMemo } from 'react';
import type { PointerLockActions } from '../../core/devices/pointer-lock/pointer-lock.js';
import type { Observers } from '../../core/support/observers.js';
import { onePer } from '../../core/support/one-per.js';

/** Told when the game of the shell around runs, at first and after each of the shell's screens. */
export const StartsContext = /* @__PURE__ */ createContext<Observers | undefined>(undefined);

/** Several components share one lock, and any of them may give it up. */
const wishOf = /* @__PURE__ */ onePer((_device: PointerLockActions) => ({
  isWanted: false,
  users: 0,
}));

/** Takes back a pointer lock that a pause of the shell ended, but not one that the game gave up. */
export function useLockOnResume(isLocked: boolean, device: PointerLockActions): PointerLockActions {
  const starts = useContext(StartsContext);
  useEffect(() => {
    const wish = wishOf(device);
    wish.users++;
    // The device outlives a game, and the next one must not lock by itself.
    return () => {
      if (!--wish.users) wish.isWanted = false;
    };
  }, [device]);
  useEffect(() => {
    wishOf(device).isWanted ||= isLocked;
  }, [device, isLocked]);
  useEffect(() => starts?.add(() => wishOf(device).isWanted && device.lock()), [starts, device]);
  return useMemo(
    () => ({
      lock: device.lock,
      unlock() {
        wishOf(device).isWanted = false;
        device.unlock();
      },
    }),
    [device],
  );
}
