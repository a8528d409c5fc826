import { useMemo } from 'react';
import { useStore } from '../internal/store.js';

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

export const useOrientation = (): 'portrait' | 'landscape' =>
  useMedia('(orientation: portrait)') ? 'portrait' : 'landscape';
