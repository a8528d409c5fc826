import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { GameMenu } from 'react-game-input';

interface SheetProps {
  title: string;
  about: string;
  onClose?: () => void;
  children: ReactNode;
}

/** A Radix dialog whose controls are a menu, which takes the pad from the cursor. */
export function Sheet({ title, about, onClose, children }: SheetProps) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="patience-veil" />
        <Dialog.Content className="rgi-surface patience-sheet" data-theme="dark">
          <Dialog.Title>{title}</Dialog.Title>
          <Dialog.Description className="rgi-muted">{about}</Dialog.Description>
          <GameMenu modal className="controls" onBack={onClose}>
            {children}
          </GameMenu>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
