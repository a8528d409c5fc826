import type { Activation } from '../../core/actions/activation.js';
import { CANCEL, Change, ENGAGED, HELD, PRESS, RELEASE } from '../../core/actions/change.js';
import { signatureOf } from '../../core/actions/define-action-map.js';
import type { LiveAction } from '../../core/actions/live-action.js';
import { Reader } from '../../core/actions/reader.js';
import { neutralState } from '../../core/actions/track.js';
import type { ActionStates, Actions, StateOfKind } from '../../core/actions/types.js';
import { allOf } from '../../core/cleanups.js';
import type { FrameThrottle } from '../../core/loop/frame-throttle.js';
import { Observers } from '../../core/observers.js';
import { createStore, share, type Store } from './store.js';

/** The fields of each action that last from one read to the next. */
export type LastingStates<MapActions extends Actions = Actions> = {
  readonly [Name in keyof MapActions]: Pick<
    StateOfKind<MapActions[Name]['kind']>,
    keyof StateOfKind<MapActions[Name]['kind']> & ('held' | 'value' | 'x' | 'y')
  >;
};

function toLasting(states: ActionStates, previous?: LastingStates): LastingStates {
  const entries = Object.entries(states).map(([name, state]) => {
    const { held } = state;
    const lasting =
      'value' in state ? { held, value: state.value } : { held, x: state.x, y: state.y };
    return [name, share(previous?.[name], lasting)];
  });
  return share(previous, Object.fromEntries(entries) as LastingStates);
}

/**
 * The activation whose state a selector shows: that of its map, if the map is active for the same
 * player in the selector's layer or one inside it. Otherwise the selector works alone.
 */
function leaderOf(own: Activation): Activation {
  let leader = own;
  for (const other of (own.isPassive && own.engine.activations.get(own.map.id)) || []) {
    if (other.isPassive || other.player !== own.player) continue;
    let { layer } = other;
    while (layer && layer !== own.layer) layer = layer.parent;
    if (layer === own.layer && signatureOf(other.map) === signatureOf(own.map)) leader = other;
  }
  return leader;
}

/** An action's state as a change with no edge, for a reader that joins late. */
function stateOf({ change, value, activation }: LiveAction): Change {
  const state = new Change();
  state.copy(change);
  state.flags &= HELD | ENGAGED;
  state.time = activation.engine.scheduler.clock.now();
  state.x = value.x;
  state.y = value.y;
  return state;
}

export function createActionStore(own: Activation): Store<LastingStates> {
  const { engine, map } = own;
  let leader = own;
  let mayHaveNewLeader = true;
  let unfollow: (() => void) | undefined;
  const reader = new Reader(
    map,
    engine.scheduler,
    () => own.options.toWorld ?? leader.options.toWorld,
  );
  reader.showsTaps = false;

  function hear({ change, cause }: LiveAction, throttle: FrameThrottle): void {
    reader.push(change);
    const { signal } = cause!;
    const isDigital = signal.shape === 'button' && (signal.x === 0 || signal.x === 1);
    if (isDigital || change.flags & (PRESS | RELEASE | CANCEL)) throttle.now();
    else throttle.soon();
  }

  function follow(throttle: FrameThrottle): void {
    const previous = leader;
    leader = leaderOf(own);
    mayHaveNewLeader = false;
    unfollow?.();
    leader.followers ??= new Observers(engine.errors.report);
    unfollow = leader.followers.add((action) => hear(action, throttle));
    for (const action of leader.actions) {
      // Its own toggle went on latching unseen, while the map's was canceled.
      if (leader === own && previous !== own && action.latch) action.trigger.cancel();
      reader.push(stateOf(action));
    }
  }

  const neutral = Object.entries(map.actions).map(([name, { kind }]) => [name, neutralState(kind)]);
  return createStore(engine, {
    initial: toLasting(Object.fromEntries(neutral) as ActionStates),
    take(previous, throttle) {
      if (mayHaveNewLeader) follow(throttle);
      const snapshot = toLasting(reader.read(), previous);
      if (reader.isUnsettled) throttle.nextFrame();
      return snapshot;
    },
    watch(throttle) {
      mayHaveNewLeader = true;
      const stopActivations = engine.activationChanges.add((activation) => {
        if (
          !own.isPassive ||
          activation.map.id !== map.id ||
          (activation.isPassive && activation !== own)
        )
          return;
        mayHaveNewLeader = true;
        throttle.now();
      });
      return allOf(() => unfollow?.(), stopActivations);
    },
  });
}
