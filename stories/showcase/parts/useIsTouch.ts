import { useLastDevice } from 'react-game-input';

/** Whether touch was used last. Before any input, whether this is a phone or a tablet. */
export function useIsTouch() {
  const { device } = useLastDevice();
  return device ? device === 'touch' : !!globalThis.matchMedia?.('(pointer: coarse)').matches;
}
