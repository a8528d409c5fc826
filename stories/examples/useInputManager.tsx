import { useEffect, useState } from 'react';
import { useInputManager } from 'react-game-input';

export function LastControl() {
  const manager = useInputManager();
  const [last, setLast] = useState('none');
  useEffect(() => manager.on('control', ({ control }) => setLast(control)), [manager]);
  return <p>Last control: {last}</p>;
}
