import { useInputFocus } from 'react-game-input';

export function ClickToPlay() {
  const hasFocus = useInputFocus();
  return hasFocus ? null : <p>Click to play</p>;
}
