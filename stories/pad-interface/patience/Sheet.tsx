import { Dialog } from 'radix-ui';
import { useRef, type ReactNode } from 'react';
import { InputLayer, useMenuNavigation } from 'react-game-input';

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
          <InputLayer modal>
            <Controls onClose={onClose}>{children}</Controls>
          </InputLayer>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Controls({ onClose, children }: Pick<SheetProps, 'onClose' | 'children'>) {
  const menu = useRef<HTMLDivElement>(null);
  useMenuNavigation(menu, { onBack: onClose });
  return (
    <div ref={menu} className="controls">
      {children}
    </div>
  );
}
