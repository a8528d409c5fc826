import { useEffect } from 'react';
import { sentEvents } from '../../core/devices/page/page-controls.js';
import { lastUsedOf } from '../../core/features/players/last-used.js';
import type { Unit } from '../../core/runtime/signals/unit.js';
import { CAPTURE, Cleanups } from '../../core/support/cleanups.js';
import { useEngine } from '../internal/context.js';
import { isSwitch } from '../menu/scanning.js';
import { focusedBeside, textFieldOf, type TextField } from './text-field.js';
import type { SetField } from './use-typed-fields.js';

/**
 * Takes a keyboard along to the field that gets the focus, or closes it. A page has one focus for
 * all players, so a player's own keyboard stays with its field while another player has the focus.
 */
export function useFollowFocus(
  field: TextField,
  player: number | undefined,
  setField: SetField,
): void {
  const engine = useEngine();
  useEffect(() => {
    const cleanups = new Cleanups();
    const isAnothers = (unit: Unit | undefined) =>
      !!unit && player !== undefined && unit.player >= 0 && unit.player !== player;
    // A held button repeats, also after someone else has pressed one.
    const isAnotherPlaying = () =>
      isAnothers(lastUsedOf(engine).unitOf()) ||
      engine.routes.live.some(({ signal }) => signal.down && isAnothers(signal.unit));
    let isLent = focusedBeside(field) !== field && isAnotherPlaying();
    // No event says that a field was removed or disabled.
    const follow = () => {
      const focused = focusedBeside(field);
      const isKept = isLent && field.isConnected && field.checkVisibility?.() !== false;
      if (!textFieldOf(field)) setField(player, undefined);
      else if (focused !== field && !isKept)
        setField(player, isLent ? undefined : textFieldOf(focused));
    };
    const onKeyDown = (event: KeyboardEvent) => {
      const isScanning = engine.routes
        .sourcesOf(event.code)
        .some(({ action, binding }) => isSwitch(action.activation, binding.variant.definition));
      if (sentEvents.has(event) || isScanning) return;
      if (isAnothers(engine.units.keyboard)) {
        // Another player's keys must not type here.
        field.blur();
        isLent = true;
        return;
      }
      // The player has a real keyboard at hand.
      if (event.key === 'Escape') event.stopImmediatePropagation();
      setField(player, undefined);
    };
    cleanups.add(engine.scheduler.everyFrame(follow));
    cleanups.listen(field, 'blur', () => (isLent = isAnotherPlaying()));
    cleanups.listen(field.ownerDocument.defaultView!, 'keydown', onKeyDown, CAPTURE);
    return cleanups.run;
  }, [engine, field, player, setField]);
}
