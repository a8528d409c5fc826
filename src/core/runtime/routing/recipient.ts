/** These interfaces are all that routing knows of maps and actions. */
import type { Action, ActionMap } from '../../model/maps/types.js';
import type { Scope } from '../errors/scope.js';
import type { Link } from './source.js';

/** A layer of the stack, as routing sees it. */
export interface RankedLayer {
  readonly parent: RankedLayer | undefined;
  readonly player: number | undefined;
  /** The layer's height in the stack, or -1 while it or a parent is not attached. */
  readonly rank: number;
  readonly ignoresMasks: boolean;
}

/** Where a map stands among the others. */
export interface Placement {
  readonly layer?: RankedLayer | undefined;
  readonly scope?: Scope | undefined;
  readonly player?: number | undefined;
  readonly priority?: number | undefined;
  readonly global?: boolean | undefined;
}

/** A map in use. */
export interface MapUse {
  readonly map: ActionMap;
  readonly layer: RankedLayer | undefined;
  readonly scope: Scope | undefined;
  readonly player: number | undefined;
  /** In a map for no particular player, the players who have bindings of their own. */
  readonly customPlayers: readonly number[];
  readonly priority: number;
  readonly isGlobal: boolean;
  /** A passive map gets input, but hides none from other maps and prevents no default. */
  readonly isPassive: boolean;
  /** The number of the press that activated the map, which the map must never see. */
  readonly ignoredPress: number;
}

/** One action of a map in use. */
export interface Recipient {
  readonly activation: MapUse;
  readonly name: string;
  readonly definition: Action;
  readonly isButton: boolean;
  readonly isHeld: boolean;
  /** The action still gets a press with this reservation, or a weaker one. */
  readonly overriddenReservation: number;
  /** Records that a link is on, off or changed. Returns true for the first call since `commit`. */
  switchLink(link: Link, isOn: boolean, isTakenAway: boolean): boolean;
  /** Acts on the links that were switched. */
  commit(): void;
  /** Updates the action after the value of a link that is on has changed. */
  follow(link: Link): void;
  /** Adds the distance that a delta control moved. */
  move(link: Link): void;
}

/**
 * Whether `layer` is `outer` or inside it. `undefined` is the base layer, which holds all layers.
 */
export function isWithin(layer: RankedLayer | undefined, outer: RankedLayer | undefined): boolean {
  return layer === outer || (!!layer && isWithin(layer.parent, outer));
}
