/** All that routing knows of maps and actions. */
import type { Action, ActionMap } from '../../model/maps/types.js';
import type { Scope } from '../errors/scope.js';
import type { Link } from './source.js';

/** A place in the context stack, as routing sees it. */
export interface RankedLayer {
  readonly parent: RankedLayer | undefined;
  readonly player: number | undefined;
  /** Its height in the stack, or -1 while it or a parent is not attached. */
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
  /** In a map for no particular player, those whose devices have bindings of their own. */
  readonly playersApart: readonly number[];
  readonly priority: number;
  readonly isGlobal: boolean;
  /** It watches, but hides and prevents nothing. */
  readonly isPassive: boolean;
  /** The press that activated it, which it must never see. */
  readonly ignoredPress: number;
}

/** One action of a map in use. */
export interface Recipient {
  readonly activation: MapUse;
  readonly name: string;
  readonly definition: Action;
  readonly isButton: boolean;
  readonly isHeld: boolean;
  /** It still hears a press with this reservation, or a weaker one. */
  readonly overriddenReservation: number;
  /** Notes that a link is on, off or changed. Returns whether it is the first since `commit`. */
  switchLink(link: Link, isOn: boolean, isTakenAway: boolean): boolean;
  /** Acts on the links that were switched. */
  commit(): void;
  /** The value of a link that is on has changed. */
  follow(link: Link): void;
  /** Adds the distance that a delta control moved. */
  move(link: Link): void;
}

/** Whether a layer is another, or inside it. `undefined` is the base, which holds them all. */
export function isWithin(layer: RankedLayer | undefined, outer: RankedLayer | undefined): boolean {
  return layer === outer || (!!layer && isWithin(layer.parent, outer));
}
