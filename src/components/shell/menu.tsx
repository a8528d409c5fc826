import { useRef, type ReactNode } from 'react';
import { LaterNavigation } from '../menu/later-navigation.js';

export function Menu({ onBack, children }: { onBack: () => void; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  return (
    <div ref={ref} className="rgi-shell-menu">
      {children}
      <LaterNavigation target={ref} wrap onBack={onBack} />
    </div>
  );
}
