import { useEffect, useState } from 'react';
import { offeredModelsOf, watchUnknownPads } from '../../core/features/calibration/unknown-pads.js';
import type { PadUnit } from '../../core/runtime/signals/unit.js';
import { usePlayer } from '../internal/context.js';
import { useRunningEngine } from '../internal/effects.js';

export type UnknownPad = PadUnit;

/**
 * The pad to offer the wizard to, from its first press until it is unplugged or `close` is called.
 * After `postpone`, its next press counts as the first. A watcher that `isFirst` gets it before others.
 */
export function useUnknownPad(isFirst: boolean) {
  const engine = useRunningEngine();
  const player = usePlayer();
  const [pad, setPad] = useState<UnknownPad>();

  useEffect(() => {
    if (pad) return engine.units.changes.add(() => pad.isConnected || setPad(undefined));
    const stop = watchUnknownPads(engine, isFirst ? 0.4 : 0.5, (pressed) => {
      if ((player ?? pressed.player) !== pressed.player) return;
      stop();
      offeredModelsOf(engine).add(pressed.id);
      setPad(pressed);
    });
    return stop;
  }, [engine, player, isFirst, pad]);

  const close = () => setPad(undefined);
  function postpone(): void {
    if (pad) offeredModelsOf(engine).delete(pad.id);
    close();
  }
  return { pad, close, postpone };
}
