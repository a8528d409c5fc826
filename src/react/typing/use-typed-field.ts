import { useCallback, useEffect, useState } from 'react';
import { originOf, sentEvents } from '../../core/devices/page/page-controls.js';
import { lastUsedOf } from '../../core/features/players/last-used.js';
import { CAPTURE, Cleanups } from '../../core/support/cleanups.js';
import { usePlayer } from '../internal/context.js';
import { useLatest, useRunningEngine } from '../internal/effects.js';
import { focusedBeside, placeCaret, textFieldOf, type TextField } from './text-field.js';

/**
 * The text field that a pad has clicked, for as long as it has the focus, and what lets go of it.
 * `isWanted` can turn a field down.
 */
export function useTypedField(
  isWanted: (field: TextField) => boolean,
): [TextField | undefined, () => void] {
  const engine = useRunningEngine();
  const player = usePlayer();
  const latest = useLatest(isWanted);
  const [field, setField] = useState<TextField>();
  const close = useCallback(() => setField(undefined), []);

  useEffect(() => {
    const { page } = engine;
    const lastUsed = lastUsedOf(engine);
    const cleanups = new Cleanups();
    const onClick = (event: Event) => {
      const unit = lastUsed.unitOf();
      const isByPad = !event.isTrusted && unit?.kind === 'gamepad' && page.ownsPads;
      if (!isByPad || (player ?? unit.player) !== unit.player) return;
      const clicked = textFieldOf(originOf(event));
      if (!clicked) return;
      clicked.focus();
      if (!latest.current(clicked)) return;
      placeCaret(clicked);
      setField(clicked);
    };
    cleanups.listen(page.view ?? window, 'click', onClick, CAPTURE);
    return cleanups.run;
  }, [engine, player, latest]);

  useEffect(() => {
    if (!field) return undefined;
    const cleanups = new Cleanups();
    // No event says that a focused field was removed or disabled.
    const followFocus = () => {
      const focused = focusedBeside(field);
      if (focused !== field || field.matches(':disabled')) setField(textFieldOf(focused));
    };
    // The player has a real keyboard at hand.
    const onKeyDown = (event: KeyboardEvent) => {
      if (sentEvents.has(event)) return;
      if (event.key === 'Escape') event.stopImmediatePropagation();
      close();
    };
    cleanups.add(engine.scheduler.everyFrame(followFocus));
    cleanups.listen(field.ownerDocument.defaultView!, 'keydown', onKeyDown, CAPTURE);
    return cleanups.run;
  }, [engine, field, close]);

  return [field, close];
}
