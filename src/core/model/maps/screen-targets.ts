import type { Side } from '../controls/feel.js';
import type { ActionMap } from './types.js';

/** An action that an on-screen control drives. One d-pad can drive a button with each arm. */
export interface ScreenTarget {
  readonly map: ActionMap;
  readonly action: string;
  /** The way to push for a button's press, or for an axis's positive end. */
  readonly side?: Side | undefined;
}

/** Clockwise from the top. */
export const SIDES: readonly Side[] = ['up', 'right', 'down', 'left'];

export const oppositeOf = (side: Side): Side => SIDES[(SIDES.indexOf(side) + 2) % 4]!;

export const kindOf = ({ map, action }: ScreenTarget) => map.actions[action]!.kind;

/** The ways in which a control with these targets can be pushed. */
export const sidesOf = (targets: readonly ScreenTarget[]): Side[] =>
  SIDES.filter((side) =>
    targets.some((target) =>
      kindOf(target) === 'button'
        ? target.side === side
        : !target.side || target.side === side || target.side === oppositeOf(side),
    ),
  );

/** A map goes by its id, since an inline one must not drop the finger. */
export const keyOfTargets = (targets: readonly ScreenTarget[]): string =>
  JSON.stringify(targets.map((it) => [it.map.id, it.action, kindOf(it), it.side]));
