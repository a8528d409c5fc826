import { useMemo, useSyncExternalStore } from 'react';

/** Whether a media query matches. On a server, none does. */
export function useMedia(query: string): boolean {
  const { subscribe, matches } = useMemo(() => {
    const list = globalThis.matchMedia?.(query) as MediaQueryList | undefined;
    return {
      matches: () => !!list?.matches,
      subscribe: (onChange: () => void) => {
        list?.addEventListener?.('change', onChange);
        return () => list?.removeEventListener?.('change', onChange);
      },
    };
  }, [query]);
  return useSyncExternalStore(subscribe, matches, () => false);
}

export const useOrientation = (): 'portrait' | 'landscape' =>
  useMedia('(orientation: portrait)') ? 'portrait' : 'landscape';
