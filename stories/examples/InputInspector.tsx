import { useState } from 'react';
import { useChord } from 'react-game-input';
import { InputInspector } from 'react-game-input/devtools';

export function Tools() {
  const [isOpen, setOpen] = useState(false);
  useChord('Backquote', () => setOpen(!isOpen), { global: true });
  return (
    isOpen && (
      <InputInspector style={{ position: 'fixed', inset: '8px 8px 8px auto', width: 340 }} />
    )
  );
}
