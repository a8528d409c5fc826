import { useMemo, useRef, useState, type ReactNode } from 'react';
import { later } from '#later-shell';
import { SHELL } from '../../core/model/texts/shell.js';
import { useIsInterrupted } from '../../react/errors/use-interruption.js';
import { InputLayer } from '../../react/input-layer.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { useLater } from '../../react/internal/use-later.js';
import { useLanguage, useTexts } from '../../react/locale/context.js';
import { useGamePage, type GamePage } from '../../react/screens/use-game-page.js';
import { OVER_WINDOW, useModal } from '../../react/screens/use-modal.js';
import type { ShellScreens } from '../../react/shell/shell-state.js';
import { flag } from '../attributes.js';
import { Button } from '../button.js';
import { Menu } from './menu.js';
import { PLACES, keepPointerFree } from '../recovery/place-screen.js';
import { PauseMenu, type PauseMenuProps } from './pause-menu.js';

interface ScreensProps extends Omit<PauseMenuProps, 'cameFrom'> {
  readonly controls: ShellScreens['controls'];
}

const OVER_GAME = {
  place(dialog: HTMLDialogElement, page: GamePage) {
    // One of the game's own dialogs may be in the top layer, which nothing else is drawn over.
    const dialogs = dialog.ownerDocument.querySelectorAll('dialog[open]');
    const isCovered = [...dialogs].some((it) => page.element?.contains(it) && it !== dialog);
    if (page.element && !isCovered) return PLACES.interruption.place(dialog, page);
    return OVER_WINDOW.place(dialog);
  },
};

/** In a box lower than this, in pixels, the controls screen has no room for its rows. */
const LEAST_HEIGHT = 400;

const isCramped = ({ element }: GamePage) =>
  !!element &&
  element.clientHeight < LEAST_HEIGHT &&
  element.getBoundingClientRect().height < 0.8 * innerHeight;

function Controls({ shell, options, controls }: ScreensProps): ReactNode {
  const t = useTexts('shell', SHELL);
  const { part, hasFailed, retry } = useLater(later.controls);
  const onClose = shell.closeControls;
  if (part) return <part.ControlsScreen {...controls!} options={options} onClose={onClose} />;
  return (
    <Menu onBack={onClose}>
      <output>{t(hasFailed ? 'failed' : 'loading')}</output>
      <Button disabled={!hasFailed} onClick={retry}>
        {t('retry')}
      </Button>
      <Button onClick={onClose}>{t('back')}</Button>
    </Menu>
  );
}

function Dialog(props: ScreensProps): ReactNode {
  const { controls } = props;
  const t = useTexts('shell', SHELL);
  const page = useGamePage();
  const { part } = useLater(later.controls, false);
  const ref = useRef<HTMLDialogElement>(null);
  const [cameFrom, setCameFrom] = useState(controls);
  if (controls && controls !== cameFrom) setCameFrom(controls);
  const leavesBox = useMemo(() => !!controls && isCramped(page), [controls, page]);
  useModal(ref, leavesBox ? OVER_WINDOW : OVER_GAME);
  useCommitEffect(() => keepPointerFree(ref.current!.ownerDocument, page), [page]);
  return (
    <dialog
      ref={ref}
      className="rgi-shell-screen"
      data-has-panel={flag(controls && part)}
      aria-label={t(controls ? 'controls' : 'paused')}
      {...useLanguage()}
    >
      {controls ? <Controls {...props} /> : <PauseMenu {...props} cameFrom={cameFrom} />}
    </dialog>
  );
}

/** The pause menu or the controls screen, in a modal layer. */
export function Screens(props: ScreensProps): ReactNode {
  // A recovery screen that paused the game comes first, and this one waits behind it.
  const isInterrupted = useIsInterrupted();
  const [isDue, setDue] = useState(!isInterrupted);
  if (!isDue && !isInterrupted) setDue(true);
  return (
    isDue && (
      <InputLayer modal isolate>
        <Dialog {...props} />
      </InputLayer>
    )
  );
}
