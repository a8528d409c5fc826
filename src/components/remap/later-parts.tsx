import { useRef, useState, type ReactNode } from 'react';
import { TOUCH } from '../../core/model/texts/touch.js';
import { LocalFrame } from '../../core/support/local-frame.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { useTexts } from '../../react/locale/context.js';
import { useOrientation } from '../../react/screens/use-media.js';
import { OVER_WINDOW, useModal } from '../../react/screens/use-modal.js';
import { CalibrationWizard } from '../calibration/calibration-wizard.js';
import { ControllerDiagram } from '../diagram/controller-diagram.js';
import {
  TouchLayoutEditor,
  type TouchLayoutEditorProps,
} from '../touch-editor/touch-layout-editor.js';
import { useCoverGame } from '../touch-editor/use-cover-game.js';

function EditorDialog(props: TouchLayoutEditorProps): ReactNode {
  const t = useTexts('touch', TOUCH);
  const dialog = useRef<HTMLDialogElement>(null);
  const orientation = useOrientation();
  // The editor measures itself as it mounts, so it waits until there is a box.
  const [isOpen, setOpen] = useState(false);

  // The panel steps aside, so that the game shows through.
  useCommitEffect(() => {
    const panel = dialog.current!.closest('.rgi-remap');
    panel?.setAttribute('data-editing-touch', '');
    return () => panel?.removeAttribute('data-editing-touch');
  }, []);
  useModal(dialog, OVER_WINDOW);
  useCoverGame(dialog);
  useCommitEffect(() => {
    const element = dialog.current!;
    // The top layer escapes transforms, so it takes on the turn of a game that has one.
    element.dataset.turns = `${new LocalFrame().measure(element.parentElement!).quarterTurns}`;
    setOpen(true);
  }, [orientation]);

  return (
    <dialog
      ref={dialog}
      className="rgi-touch-dialog"
      aria-label={t('title')}
      onCancel={props.onClose}
    >
      {isOpen && <TouchLayoutEditor {...props} />}
    </dialog>
  );
}

const parts = { CalibrationWizard, ControllerDiagram, EditorDialog };

/** What the panel does not need at first. */
export type LaterParts = typeof parts;

/** `#later-parts` is this file, or in a production build `later-parts-split.ts`, which fetches it. */
export const laterParts = parts as LaterParts | (() => Promise<LaterParts>);
