import { useRef, type ComponentProps, type ReactNode } from 'react';
import { useMenuNavigation } from 'react-game-input';

interface MenuProps {
  title: string;
  onBack?: () => void;
  /** For a menu that the player did not ask for. */
  ignoreMashing?: boolean;
  children: ReactNode;
}

/** A card over the game, which the arrows and a pad can operate. */
export function Menu({ title, onBack, ignoreMashing, children }: MenuProps) {
  const card = useRef<HTMLElement>(null);
  useMenuNavigation(card, { onBack, ignoreMashing, wrap: true });
  return (
    <div className="veil">
      <section ref={card} className="rgi-surface menu" aria-label={title}>
        <h2>{title}</h2>
        {children}
      </section>
    </div>
  );
}

export function Button({ isMain, ...props }: ComponentProps<'button'> & { isMain?: boolean }) {
  const main = isMain && { 'data-variant': 'primary', 'data-autofocus': '' };
  return <button type="button" className="rgi-button" {...main} {...props} />;
}
