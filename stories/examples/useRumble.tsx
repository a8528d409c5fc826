import { useChord, useRumble } from 'react-game-input';

export function Weapon() {
  const { rumble } = useRumble();
  useChord('Pad.RightTrigger', () => rumble({ duration: 120, strong: 0.8, weak: 0.3 }));
  return <p>Pull the right trigger</p>;
}
