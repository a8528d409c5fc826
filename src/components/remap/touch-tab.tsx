import { useEffect, useRef, useState, type ReactNode } from 'react';
import { TOUCH } from '../../core/model/texts/touch.js';
import { LocalFrame } from '../../core/support/local-frame.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { useTexts } from '../../react/locale/context.js';
import { useOrientation } from '../../react/screens/use-media.js';
import { Button } from '../button.js';
import { TouchLayoutEditor } from '../touch-editor/touch-layout-editor.js';
import { usePanel } from './panel-context.js';

/** The editor needs the whole screen, which only the top layer gives from inside any panel. */
function EditorDialog({
  onClose,
  children,
}: {
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const t = useTexts('touch', TOUCH);
  const { player } = usePanel();
  const dialog = useRef<HTMLDialogElement>(null);
  const orientation = useOrientation();
  // The editor measures itself as it mounts, so it waits until there is a box.
  const [isOpen, setOpen] = useState(false);

  useCommitEffect(() => {
    const element = dialog.current!;
    // The top layer escapes transforms, so it takes on the turn of a game that has one.
    element.dataset.turns = `${new LocalFrame().measure(element.parentElement!).quarterTurns}`;
    if (element.open) return;
    if (element.showModal) element.showModal();
    else element.setAttribute('open', '');
    setOpen(true);
  }, [orientation]);

  return (
    <dialog ref={dialog} className="rgi-touch-dialog" aria-label={t('title')} onClose={onClose}>
      {isOpen && (
        <TouchLayoutEditor player={player} onClose={onClose}>
          {children}
        </TouchLayoutEditor>
      )}
    </dialog>
  );
}

export function TouchTab({ controls }: { controls: ReactNode }): ReactNode {
  const t = useTexts('touch', TOUCH);
  const [isEditing, setEditing] = useState(false);
  const offer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const opener = offer.current?.querySelector('button');
    return isEditing ? () => opener?.focus() : undefined;
  }, [isEditing]);
  if (!controls) return <p className="rgi-muted rgi-remap-empty">{t('nothingToEdit')}</p>;
  return (
    <div className="rgi-touch-offer" ref={offer}>
      <svg viewBox="0 0 120 60" aria-hidden>
        <rect x="1" y="1" width="118" height="58" rx="9" />
        <circle cx="25" cy="38" r="13" />
        <circle cx="25" cy="38" r="5" data-lit="" />
        <circle cx="102" cy="43" r="8" strokeDasharray="2 3" />
        <circle cx="84" cy="25" r="8" data-lit="" />
      </svg>
      <p className="rgi-muted">{t('intro')}</p>
      <Button variant="primary" aria-haspopup="dialog" onClick={() => setEditing(true)}>
        {t('edit')}
      </Button>
      {isEditing && <EditorDialog onClose={() => setEditing(false)}>{controls}</EditorDialog>}
    </div>
  );
}
