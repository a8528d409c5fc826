import { useRef, type ReactNode } from 'react';
import { LaterNavigation } from '../menu/later-navigation.js';

export function Menu({ onBack, children }: { onBack: () => void; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  return (
    // A screen reader that has been passing keys to the game goes on, and says each item.
    <div ref={ref} className="rgi-shell-menu" role="application">
      {children}
      <LaterNavigation target={ref} wrap onBack={onBack} />
    </div>
  );
}
