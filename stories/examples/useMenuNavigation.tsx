import { useRef } from 'react';
import { useMenuNavigation } from 'react-game-input';

export function Options() {
  const menu = useRef<HTMLDivElement>(null);
  useMenuNavigation(menu, { onBack: () => console.log('Back') });
  return (
    <div ref={menu} style={{ display: 'grid', gap: 8 }}>
      <label>
        Volume <input type="range" step={5} />
      </label>
      <label>
        <input type="checkbox" /> Subtitles
      </label>
      <button onClick={() => console.log('Play')}>Play</button>
    </div>
  );
}
