import type { ActionKind } from '../../model/maps/types.js';
import { Value } from '../../reading/value.js';
import { remove } from '../../support/lists.js';
import { Directions } from '../processors/directions.js';
import type { Link } from '../routing/source.js';
import { combineAnalog, combineButton, combinePoint, type Combined } from './combine.js';
import { Lead } from './lead.js';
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
  private readonly lead = new Lead();
  private readonly kind: ActionKind;
  private readonly directions: Directions | undefined;

  constructor(
    private readonly action: Combined,
    private readonly owner: OriginSource,
  ) {
    const { kind, options } = action.definition;
    this.kind = kind;
    if (options.directions || (options.repeat && kind !== 'button'))
      this.directions = new Directions(options.directions);
  }

  switchLink(link: Link, isOn: boolean): void {
    if (!isOn) return remove(this.links, link);
    this.links.push(link);
    if (link.signal.shape === 'point' && this.kind === 'vector')
      this.pointer ??= new PointerTurn(this.owner);
  }

  /** Recomputes the value after a link has changed. Returns whether the value changed. */
  combine(changed: Link): boolean {
    const { links, value, kind, action, directions } = this;
    const { x, y } = value;
    if (kind === 'button') this.holder = combineButton(links, value);
    else if (kind === 'point') combinePoint(links, value);
    else {
      this.lead.sample(links, changed, action.definition.options);
      this.holder = combineAnalog(links, action, value);
    }
    if (directions)
      this.holder = directions.snap(value, links, this.holder, action.definition.options.opposite);
    const hasMoved = value.x !== x || value.y !== y;
    this.pointer?.follow(links, this.holder, hasMoved && !!this.holder, action.definition.options);
    return hasMoved;
  }
}
