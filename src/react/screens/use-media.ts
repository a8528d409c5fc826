import { useMemo } from 'react';
import { focusedIn } from '../../core/devices/page/focus.js';
import { isTextField } from '../../core/devices/page/page-controls.js';
import { useStore } from '../internal/store.js';

const PORTRAIT = '(orientation: portrait)';

/** Whether a media query matches. On a server, none does. */
export function useMedia(query: string): boolean {
  const store = useMemo(() => {
    const list = globalThis.matchMedia?.(query) as MediaQueryList | undefined;
    return {
      initial: false,
      getState: () => !!list?.matches,
      subscribe: (onChange: () => void) => {
        list?.addEventListener?.('change', onChange);
        return () => list?.removeEventListener?.('change', onChange);
      },
    };
  }, [query]);
  return useStore(store);
}

/** The window as it was when it was last seen with no soft keyboard. */
let whole = { width: 0, height: 0, isPortrait: false };
let hasKeyboard = false;

/** A soft keyboard can leave an upright window wider than it is tall, which is no rotation. */
function isPortrait(): boolean {
  const { innerWidth: width, innerHeight: height } = window;
  const isShortened = width === whole.width && height < whole.height;
  hasKeyboard = isShortened && (hasKeyboard || isTextField(focusedIn(document) ?? {}));
  if (!hasKeyboard) whole = { width, height, isPortrait: !!window.matchMedia?.(PORTRAIT).matches };
  return whole.isPortrait;
}

function watchOrientation(onChange: () => void): () => void {
  const list = window.matchMedia?.(PORTRAIT) as MediaQueryList | undefined;
  list?.addEventListener?.('change', onChange);
  window.addEventListener('resize', onChange);
  return () => {
    list?.removeEventListener?.('change', onChange);
    window.removeEventListener('resize', onChange);
  };
}

export const useOrientation = (): 'portrait' | 'landscape' =>
  useStore({ initial: false, getState: isPortrait, subscribe: watchOrientation })
    ? 'portrait'
    : 'landscape';
