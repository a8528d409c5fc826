import { useId, useRef, useState, type ReactNode } from 'react';
import { InputLayer } from '../../react/input-layer.js';
import { PlayerContext } from '../../react/internal/context.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { useLanguage } from '../../react/locale/context.js';
import { useGamePage } from '../../react/screens/use-game-page.js';
import { OVER_WINDOW, useModal } from '../../react/screens/use-modal.js';
import { useIsNewModel, useSetupOffer, useTimeLimit } from '../../react/screens/use-setup-offer.js';
import type { UnknownPad } from '../../react/screens/use-unknown-pad.js';
import { flag } from '../attributes.js';
import { Button } from '../button.js';
import { Wizard } from './calibration-wizard.js';
import { useWizardTexts } from './names.js';

export interface PadSetupProps {
  readonly pad: UnknownPad;
  /** Pauses the game under the wizard, and returns what lets it go on. */
  readonly pause?: (() => () => void) | undefined;
  readonly onClose: () => void;
}

const OFFER_MS = 10_000;
/** A pad has no way to cancel while its controls are being learned, except to be left alone. */
const IDLE_MS = 30_000;
/** A game narrower than this, in pixels, has its offer at the top of the window. */
const LEAST_WIDTH = 320;

/** It highlights a choice and leaves the real focus alone, so that keys and menus work on. */
function Offer({ pad, onAccept, onClose }: PadSetupProps & { onAccept: () => void }): ReactNode {
  const id = useId();
  const root = useRef<HTMLElement>(null);
  const { element } = useGamePage();
  const { t, deviceName } = useWizardTexts();
  const [isAccepting, setAccepting] = useState(true);
  useTimeLimit(OFFER_MS, false, onClose);
  useSetupOffer(pad, {
    onMove: (step) => {
      const isMirrored = root.current!.closest('[dir]')?.getAttribute('dir') === 'rtl';
      setAccepting(step < 0 !== isMirrored);
    },
    onPress: isAccepting ? onAccept : onClose,
  });
  useCommitEffect(() => {
    const offer = root.current!;
    const box = element?.getBoundingClientRect();
    if (box && box.width >= LEAST_WIDTH) {
      const right = offer.ownerDocument.documentElement.clientWidth - box.right;
      offer.style.inset = [box.top, right, NaN, box.left]
        .map((edge) => (Number.isNaN(edge) ? 'auto' : `${Math.max(0, edge)}px`))
        .join(' ');
    }
    // Only the top layer is drawn over a fullscreen canvas or a modal dialog.
    if ('showPopover' in offer) offer.setAttribute('popover', 'manual');
    offer.showPopover?.();
  }, [element]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only stops a default
    <section
      ref={root}
      className="rgi-surface rgi-setup-offer"
      aria-labelledby={id}
      aria-live="polite"
      {...useLanguage()}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div role="alert">
        <h2 className="rgi-title" id={id}>
          {t('offer')}
        </h2>
        <p className="rgi-muted">{t('offerHint', { name: deviceName(pad.id) })}</p>
      </div>
      <div className="rgi-actions">
        <Button variant="primary" data-highlighted={flag(isAccepting)} onClick={onAccept}>
          {t('accept')}
        </Button>
        <Button data-highlighted={flag(!isAccepting)} onClick={onClose}>
          {t('decline')}
        </Button>
      </div>
    </section>
  );
}

function WizardDialog({ pad, pause, onClose }: PadSetupProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { t } = useWizardTexts();
  const page = useGamePage();
  const [player] = useState(Math.max(0, pad.player));
  useModal(dialog, OVER_WINDOW);
  useTimeLimit(IDLE_MS, true, onClose);
  useCommitEffect(() => {
    if (page.isPointerLocked) dialog.current!.ownerDocument.exitPointerLock();
    return pause?.();
  }, [page, pause]);
  return (
    <dialog ref={dialog} className="rgi-setup-dialog" aria-label={t('offer')}>
      <Wizard asker={pad} player={player} onClose={onClose} />
    </dialog>
  );
}

/** The offer to set up an unknown pad, and the wizard once it is accepted. */
function PadSetup(props: PadSetupProps): ReactNode {
  const [isAccepted, setAccepted] = useState(false);
  const isNew = useIsNewModel(props.pad);
  useCommitEffect(() => {
    if (isNew === false) props.onClose();
  });
  if (!isNew) return null;
  if (!isAccepted) return <Offer {...props} onAccept={() => setAccepted(true)} />;
  // It covers the window, so it is every player's.
  return (
    <PlayerContext.Provider value={undefined}>
      <InputLayer modal>
        <WizardDialog {...props} />
      </InputLayer>
    </PlayerContext.Provider>
  );
}

const parts = { PadSetup };

export type SetupParts = typeof parts;

/** `#later-setup` is this file, or in a production build `pad-setup-split.ts`, which fetches it. */
export const laterSetup = parts as SetupParts | (() => Promise<SetupParts>);
