import { useChordHeld } from 'react-game-input';

export function Scoreboard() {
  const isShown = useChordHeld(['KeyV', 'Pad.Select']);
  return isShown ? <p>Red 3, Blue 2</p> : <p>Hold V for the score</p>;
}
