import { useInputMask } from 'react-game-input';

export function Cutscene({ isPlaying = true, isStunned = false }) {
  useInputMask({ enabled: isPlaying }); // All but the global maps.
  useInputMask({ actions: ['jump'], enabled: isStunned });
  return isPlaying && <p>Long ago, in a lighthouse…</p>;
}
