import { useMemo, useState, type ReactNode } from 'react';
import { menuActions } from '../../core/model/maps/menu-actions.js';
import { SHELL } from '../../core/model/texts/shell.js';
import { useEngine } from '../../react/internal/context.js';
import { useTexts } from '../../react/locale/context.js';
import { useTouchInUse } from '../../react/screens/use-touch-in-use.js';
import { createPauseMap } from '../../react/shell/use-pause-press.js';
import { RemapPanel } from '../remap/remap-panel.js';
import { TouchControls } from '../touch/generated-controls.js';
import type { GameShellProps } from './types.js';

interface ControlsScreenProps {
  readonly options: GameShellProps;
  readonly player: number | undefined;
  readonly onClose: () => void;
}

/** The panel with the game's maps, and the shell's pause unless the game has its own. */
export function ControlsScreen({ options, player, onClose }: ControlsScreenProps): ReactNode {
  const { maps, settings, presets, together = [], pauseAction, touchControls } = options;
  const t = useTexts('shell', SHELL);
  const [title, label] = [t('menu'), t('pause')];
  const own = useMemo(
    () => (pauseAction ? [] : [createPauseMap(title, label)]),
    [pauseAction, title, label],
  );
  const { preferences } = useEngine();
  // A player who scans must be able to bind their switches. Other maps would start Undo afresh.
  const [isScanning] = useState(() => preferences.settingsOf(player).scanning !== 'off');
  const hasTouch = useTouchInUse(undefined, true) || navigator.maxTouchPoints > 0;
  const except = pauseAction ? [pauseAction] : [];
  return (
    <RemapPanel
      {...{ player, settings, presets, onClose }}
      maps={[...new Set([...maps, ...own, ...(isScanning ? [menuActions] : [])])]}
      together={[...together, ...maps.map((map) => [map, ...own])]}
      touchControls={hasTouch && (touchControls ?? <TouchControls maps={maps} except={except} />)}
    />
  );
}
