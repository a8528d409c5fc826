import { useState } from 'react';
import { enterFullscreen } from '../../core/devices/pointer-lock/fullscreen.js';
import { Cleanups } from '../../core/support/cleanups.js';
import { useStore } from '../internal/store.js';
import { useGamePage } from '../screens/use-game-page.js';

const fullscreen = {
  initial: false,
  getState: () => !!document.fullscreenElement,
  subscribe(this: void, onChange: () => void) {
    const cleanups = new Cleanups();
    cleanups.listen(document, 'fullscreenchange', onChange);
    return cleanups.run;
  },
};

/** Switches the game to fullscreen and back. It gives nothing where the browser has no fullscreen. */
export function useFullscreen() {
  const page = useGamePage();
  const isOn = useStore(fullscreen);
  const [needsGesture, setNeedsGesture] = useState(false);
  function toggle(): void {
    // Only Chromium counts a pad's press as a gesture.
    setNeedsGesture(!isOn && navigator.userActivation?.isActive === false);
    if (isOn) void document.exitFullscreen();
    else enterFullscreen(page.element ?? document.documentElement);
  }
  return document.fullscreenEnabled ? { isOn, needsGesture, toggle } : undefined;
}
