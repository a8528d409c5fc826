import { useKeyboard } from 'react-game-input';

export function Pace() {
  const isSprinting = useKeyboard((keyboard) => keyboard.isHeld('Shift'));
  return <p>{isSprinting ? 'Sprinting' : 'Walking'}</p>;
}
