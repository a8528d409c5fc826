import { useRef } from 'react';
import { OnScreenKeyboard, useMenuNavigation } from 'react-game-input';
import 'react-game-input/styles.css';

export function NameEntry() {
  const form = useRef<HTMLDivElement>(null);
  useMenuNavigation(form);
  return (
    <div ref={form}>
      <label>
        Your name <input maxLength={12} />
      </label>
      <OnScreenKeyboard />
    </div>
  );
}
