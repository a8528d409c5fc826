import type { AnyOptions } from '../../model/maps/types.js';
import { aim } from '../../reading/aim.js';
import { POINTED, type Change } from '../../reading/change.js';
import { Value } from '../../reading/value.js';
import type { Point } from '../../support/point.js';
import type { Link } from '../routing/source.js';
import type { Signal } from '../signals/signal.js';

export interface OriginSource {
  /** Returns the point from which the direction to the pointer is measured. */
  findOrigin(): Readonly<Point>;
}

const RADIUS_PIXELS = 100;

/** Adds a movement to a link's total, clamped to a circle, so that a mouse can act as a stick. */
export function addDelta(link: Link, radius = RADIUS_PIXELS): void {
  const x = (link.isOn ? link.x : 0) + link.signal.x / radius;
  const y = (link.isOn ? link.y : 0) + link.signal.y / radius;
  const length = Math.max(1, Math.sqrt(x * x + y * y));
  link.x = x / length;
  link.y = y / length;
}

/** Tracks whether a vector's pointer, or another of its bindings, moved last. */
export class PointerTurn {
  isPointing = false;
  private hasTurn = false;
  pointerX = NaN;
  pointerY = NaN;
  /**
   * The direction to the pointer when it last moved. A reader with an `origin` computes its own.
   */
  readonly direction = new Value();

  constructor(private readonly owner: OriginSource) {}

  /** Whether the pointer's state differs from that in the given change. */
  differsFrom({ flags, pointerX, pointerY }: Change): boolean {
    if (!this.isPointing) return (flags & POINTED) !== 0;
    return !(flags & POINTED) || pointerX !== this.pointerX || pointerY !== this.pointerY;
  }

  describe(change: Change): void {
    if (!this.isPointing) return;
    change.flags |= POINTED;
    change.pointerX = this.pointerX;
    change.pointerY = this.pointerY;
  }

  /** Updates the pointer's state. `hasPushed` says that another binding has just moved. */
  follow(
    links: readonly Link[],
    holder: Link | undefined,
    hasPushed: boolean,
    options: AnyOptions,
  ): void {
    let latest: Signal | undefined;
    for (let i = 0; i < links.length; i++) {
      const { signal } = links[i]!;
      if (signal.shape === 'point' && !(latest && latest.time > signal.time)) latest = signal;
    }
    const hasMoved = latest && (latest.x !== this.pointerX || latest.y !== this.pointerY);
    if (hasMoved) {
      this.pointerX = latest!.x;
      this.pointerY = latest!.y;
      aim(this.direction, this.owner.findOrigin(), this, options.directions);
    }
    // A newly linked pointer takes over only if it moved after the control that is held.
    if (hasMoved && !(holder && holder.signal.time > latest!.time)) this.hasTurn = true;
    else if (hasPushed) this.hasTurn = false;
    this.isPointing = this.hasTurn && (!!latest || !!options.keepDirection);
  }
}
