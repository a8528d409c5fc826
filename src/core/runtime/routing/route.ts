import type { Value } from '../../reading/value.js';
import { RESERVED_ENTIRELY, RESERVED_FOR_NOBODY } from '../signals/report.js';
import type { MutableSignal, Signal } from '../signals/signal.js';
import type { Link } from './source.js';

// A claim is routing's verdict on a control. A device uses it to decide on `preventDefault`.
export const NOT_TAKEN = 0;
export const TAKEN = 1;
export const PREVENT = 2;
export const ALWAYS_PREVENT = 3;

/** A signal with the result of routing it. */
export interface Routed {
  readonly signal: Signal;
  /** Whom the current press is reserved for, as a `RESERVED_` constant. */
  readonly reservedFor: number;
  /** The verdict lasts as long as the press, so that key repeats are treated alike. */
  readonly claim: number;
  /** The links of the actions that bind the control, in order of precedence. */
  readonly links: readonly Link[];
}

/** What a filter decides about a press, release or movement. */
export interface FilterVerdict {
  readonly reservedFor?: number;
  readonly claim?: number;
  /** No later filter sees the change. */
  readonly isFinal?: boolean;
  /** For a delta, the distance to route in its place. */
  readonly distance?: Value;
}

/** Sees each press, release and movement before it is routed. */
export type Filter = (routed: Routed) => FilterVerdict | undefined;

/** The verdict of a filter that keeps a press from the game. */
export const RESERVE: FilterVerdict = { reservedFor: RESERVED_ENTIRELY };

/** Routing's own state for one signal. The links are cached until a fact changes. */
export class Route implements Routed {
  reservedFor = RESERVED_FOR_NOBODY;
  claim = NOT_TAKEN;
  links: Link[] = [];
  /** The links that need no modifier key. Only these compete while `hasMetModifier` is false. */
  plainLinks: Link[] = [];
  hasMetModifier = false;
  version = -1;
  /** The character that the key typed when the links were cached. */
  char = '';
  hasChords = false;
  hasSimultaneousChords = false;
  /** The sides that may yet become part of a simultaneous chord. */
  delayedSides = 0;

  constructor(readonly signal: MutableSignal) {}
}
