import { useEffect } from 'react';
import { Cleanups } from '../../core/support/cleanups.js';
import { useMedia, useOrientation } from '../screens/use-media.js';

export type Orientation = 'portrait' | 'landscape';

/** The game is as playable without either lock, so a refusal is no error. */
const ignore = () => {};

/** A player who uses only a pad or tilt never touches the screen, which would then go dark. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    const request = isWanted ? navigator.wakeLock?.request('screen').catch(ignore) : undefined;
    return () => void request?.then((lock) => lock?.release()).catch(ignore);
  }, [isWanted]);
}

/** Locks a phone's screen where the browser allows. Returns the way to turn it, while it is wrong. */
export function useOrientationLock(wanted: Orientation | undefined): Orientation | undefined {
  const isPhone = useMedia('(pointer: coarse)');
  const orientation = useOrientation();
  useEffect(() => {
    const lockable = screen.orientation as
      { lock?(to: Orientation): Promise<void>; unlock(): void } | undefined;
    if (!wanted || !isPhone) return undefined;
    const cleanups = new Cleanups();
    let isLocked = false;
    const lock = () => void lockable?.lock?.(wanted).then(() => (isLocked = true), ignore);
    lock();
    // Most browsers allow it only in fullscreen.
    cleanups.listen(document, 'fullscreenchange', lock);
    cleanups.add(() => isLocked && lockable!.unlock());
    return cleanups.run;
  }, [wanted, isPhone]);
  return isPhone && orientation !== wanted ? wanted : undefined;
}
