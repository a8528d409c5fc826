import { Value } from '../../reading/value.js';
import { remove } from '../../support/lists.js';
import { Directions } from '../processors/directions.js';
import type { Link } from '../routing/source.js';
import type { Signal } from '../signals/signal.js';
import { combineAnalog, combineButton, combinePoint, type Combined } from './combine.js';
import { isPastDrift } from './drift.js';
import { PointerTurn, type OriginSource } from './pointers.js';

/** The links that feed one action, and their combined value before interactions apply. */
export class Controls {
  readonly links: Link[] = [];
  readonly value = new Value();
  /**
   * The link that holds the action down. A control that is touched but not pressed does not count.
   */
  holder: Link | undefined = undefined;
  /** This is created when a vector first gets input from a pointer. */
  pointer: PointerTurn | undefined = undefined;
  /** The control that was last moved on purpose, and when. */
  private latest: Signal | undefined = undefined;
  private time = -Infinity;
  private readonly directions: Directions | undefined;

  constructor(
    private readonly action: Combined,
    private readonly owner: OriginSource,
  ) {
    const { kind, options } = action.definition;
    if (options.directions || (options.repeat && kind !== 'button'))
      this.directions = new Directions(options.directions);
  }

  switchLink(link: Link, isOn: boolean): void {
    if (!isOn) return remove(this.links, link);
    this.links.push(link);
    if (link.signal.shape === 'point' && this.action.definition.kind === 'vector')
      this.pointer ??= new PointerTurn(this.owner);
  }

  /** Recomputes the value after a link has changed. Returns whether the value changed. */
  combine(changed: Link): boolean {
    const { links, value, action, directions } = this;
    const { kind, options } = action.definition;
    const { x, y } = value;
    if (kind === 'button') this.holder = combineButton(links, value);
    else if (kind === 'point') combinePoint(links, value);
    else {
      this.sample(changed);
      this.holder = combineAnalog(links, action, value);
    }
    if (directions) this.holder = directions.snap(value, links, this.holder, options.opposite);
    const hasMoved = value.x !== x || value.y !== y;
    this.pointer?.follow(links, this.holder, hasMoved && !!this.holder, options);
    return hasMoved;
  }

  /** Samples the links, and silences those that would take the action from the latest control. */
  private sample(changed: Link): void {
    const { links, action } = this;
    const { options } = action.definition;
    for (let i = 0; i < links.length; i++) {
      const link = links[i]!;
      const { signal, source } = link;
      link.sample();
      const isLatest = link === changed ? signal.time >= this.time : signal.time > this.time;
      if (!isLatest || !isPastDrift(signal, options, source.isStick)) continue;
      this.latest = signal;
      this.time = signal.time;
    }
    const { latest } = this;
    for (let i = 0; latest && i < links.length; i++) {
      const link = links[i]!;
      const { signal, source } = link;
      // A mouse's running total starts again, since it could otherwise outweigh a stick or key.
      const isSilent = signal.isLevel
        ? signal.unit !== latest.unit && !isPastDrift(signal, options, source.isStick)
        : latest.isLevel;
      if (isSilent) link.x = link.y = 0;
    }
  }
}
