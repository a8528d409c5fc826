import type { AnyOptions } from '../../model/maps/types.js';
import type { Link } from '../routing/source.js';
import type { Signal } from '../signals/signal.js';

/** A worn stick may rest outside its dead zone, by up to this share of its remaining travel. */
const DRIFT_SHARE = 0.25;

/** Whether a control is pushed further than it could drift. Only a stick drifts past its dead zone. */
export function isPastDrift(signal: Signal, options: AnyOptions, isStick: boolean): boolean {
  const own = options.deadZone ?? 0;
  const least = isStick
    ? DRIFT_SHARE + (1 - DRIFT_SHARE) * Math.max(own, signal.defaultDeadZone, signal.deadZone)
    : own;
  return !signal.isLevel || signal.x ** 2 + signal.y ** 2 > least ** 2;
}

/** Follows which control of an analog action was last moved on purpose. */
export class Lead {
  private signal: Signal | undefined = undefined;
  private time = -Infinity;

  /** Samples the links, and silences those that would take the action from the leading control. */
  sample(links: readonly Link[], changed: Link, options: AnyOptions): void {
    for (let i = 0; i < links.length; i++) {
      const { signal, source } = links[i]!;
      const isLatest = links[i] === changed ? signal.time >= this.time : signal.time > this.time;
      if (!isLatest || !isPastDrift(signal, options, source.isStick)) continue;
      this.signal = signal;
      this.time = signal.time;
    }
    const leader = this.signal;
    for (let i = 0; i < links.length; i++) {
      const link = links[i]!;
      const { signal } = link;
      link.sample();
      if (!leader || leader === signal) continue;
      // A mouse's running total starts again, since it could otherwise outweigh a stick or key.
      const isSilent = signal.isLevel
        ? signal.unit !== leader.unit && !isPastDrift(signal, options, link.source.isStick)
        : leader.isLevel;
      if (isSilent) link.x = link.y = 0;
    }
  }
}
