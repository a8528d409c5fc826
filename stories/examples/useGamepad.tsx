import { useGamepad } from 'react-game-input';

export function Throttle() {
  const value = useGamepad((pad) => pad.buttons.RightTrigger.value);
  return <progress aria-label="Throttle" value={value} />;
}
