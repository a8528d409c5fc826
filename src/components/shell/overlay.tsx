import { useEffect, useRef, useState, type ReactNode } from 'react';
import { later } from '#later-shell';
import { SHELL } from '../../core/model/texts/shell.js';
import { preload, useLater } from '../../react/internal/use-later.js';
import { useLanguage, useTexts } from '../../react/locale/context.js';
import { useIsolation } from '../../react/screens/use-isolation.js';
import { useTouchInUse } from '../../react/screens/use-touch-in-use.js';
import type { ShellState } from '../../react/shell/shell-state.js';
import { useGameBox } from '../../react/shell/use-game-box.js';
import { usePlayFocus } from '../../react/shell/use-play-focus.js';
import { useNeedsClick, usePadInUse } from '../../react/shell/use-presence.js';
import { flag } from '../attributes.js';
import { Button } from '../button.js';
import { useLaterMenus } from '../menu/later-navigation.js';
import type { GameShellProps } from './types.js';

interface OverlayProps {
  readonly shell: ShellState;
  readonly options: GameShellProps;
  readonly isInPlay: boolean;
  /** One of the shell's screens is open. */
  readonly isOpen: boolean;
  /** The way that the player should turn the phone. */
  readonly turn: GameShellProps['orientation'];
  readonly retryLocale: (() => void) | false;
}

/** A game that never lets the page be idle gets its later parts after this long. */
const IDLE_MS = 2000;

function preloadWhenIdle(): () => void {
  const load = () => [later.controls, later.pad].forEach(preload);
  const timer = setTimeout(load, IDLE_MS);
  const request = window.requestIdleCallback?.(load);
  return () => {
    clearTimeout(timer);
    window.cancelIdleCallback?.(request);
  };
}

function PauseButton({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  const ref = useRef<HTMLButtonElement>(null);
  useIsolation(ref);
  return (
    <button
      ref={ref}
      type="button"
      className="rgi-shell-pause"
      aria-label={label}
      data-menu-skip=""
      onClick={onClick}
    />
  );
}

/** What lies over the game while it is played: touch controls, hints, notices and a pad's helpers. */
export function Overlay(props: OverlayProps): ReactNode {
  const { shell, options, isInPlay, isOpen, turn, retryLocale } = props;
  const isRunning = isInPlay && !isOpen;
  const { maps, touchControls, hints: hasHints, pauseAction } = options;
  const t = useTexts('shell', SHELL);
  const ref = useRef<HTMLDivElement>(null);
  const box = useGameBox(options.target, ref);
  const usesTouch = useTouchInUse(undefined, true);
  const needsClick = useNeedsClick(box);
  const touch = useLater(later.touch, usesTouch && touchControls === undefined);
  const hints = useLater(later.hints, !!hasHints);
  const pad = useLater(later.pad, usePadInUse());
  const parts = [useLaterMenus(), touch, hints, pad];
  const retries = [retryLocale, ...parts.map((it) => it.hasFailed && it.retry)];
  const notice = (!isInPlay && turn) || (needsClick && 'click');
  const [standIn, setStandIn] = useState<HTMLElement | null>(null);

  usePlayFocus(standIn, isRunning);
  useEffect(preloadWhenIdle, []);

  return (
    <>
      {pad.part && <pad.part.ByPad {...props} />}
      <div ref={ref} className="rgi-shell" data-embedded={flag(!!box)} {...useLanguage()}>
        {isInPlay && options.target === undefined && !box && (
          <div
            ref={setStandIn}
            className="rgi-shell-focus"
            // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Tab leads back to the game
            tabIndex={0}
            aria-label={t('game')}
            data-menu-skip=""
          />
        )}
        {isRunning && usesTouch && (
          <>
            {touchControls ??
              (touch.part && (
                <touch.part.TouchControls maps={maps} except={pauseAction ? [pauseAction] : []} />
              ))}
            <PauseButton label={t('pause')} onClick={shell.pause} />
          </>
        )}
        {isRunning && hasHints && !usesTouch && hints.part && (
          <hints.part.ActionHints maps={maps} />
        )}
        <output className="rgi-shell-notices">
          {!isOpen && notice && <span className="rgi-shell-notice">{t(notice)}</span>}
          {!isOpen && retries.some(Boolean) && (
            <span className="rgi-shell-notice">
              {t('failed')}
              <Button onClick={() => retries.forEach((retry) => retry && retry())}>
                {t('retry')}
              </Button>
            </span>
          )}
        </output>
      </div>
    </>
  );
}
