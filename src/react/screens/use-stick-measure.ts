import { useEffect, useState } from 'react';
import { measureSticks, type DeadZones } from '../../core/features/remap/measure-sticks.js';
import { useEngine } from '../internal/context.js';
import { useLatest } from '../internal/effects.js';
import { useStickTrial } from './use-raw-sticks.js';

type Status = 'idle' | 'waiting' | 'done' | 'failed';

const STICKS = ['Pad.LeftStick', 'Pad.RightStick'];

/** Measures a player's sticks at rest. Meanwhile they work no menu. */
export function useStickMeasure(
  player: number | undefined,
  onMeasure: (deadZones: DeadZones) => void,
): [Status, start: () => void] {
  const engine = useEngine();
  const latest = useLatest(onMeasure);
  const [status, setStatus] = useState<Status>('idle');
  const isWaiting = status === 'waiting';
  useStickTrial(STICKS, player, () => isWaiting);
  useEffect(() => {
    if (!isWaiting) return undefined;
    return measureSticks(engine, player, (deadZones) => {
      setStatus(deadZones ? 'done' : 'failed');
      if (deadZones) latest.current(deadZones);
    });
  }, [engine, player, isWaiting, latest]);
  return [status, () => setStatus('waiting')];
}
