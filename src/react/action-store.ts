import type { Activation } from '../core/actions/activation.js';
import { CANCEL, PRESS, RELEASE } from '../core/actions/change.js';
import { neutralState } from '../core/actions/track.js';
import type { ActionStates, Actions, StateOfKind } from '../core/actions/types.js';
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

export function createActionStore(activation: Activation): Store<LastingStates> {
  const { engine, map, reader } = activation;
  reader.showsTaps = false;
  const neutral = Object.entries(map.actions).map(([name, { kind }]) => [name, neutralState(kind)]);
  return createStore(engine, {
    initial: toLasting(Object.fromEntries(neutral) as ActionStates),
    take(previous, throttle) {
      const snapshot = toLasting(reader.read(), previous);
      if (reader.isUnsettled) throttle.nextFrame();
      return snapshot;
    },
    watch(throttle) {
      activation.onActionChange = ({ change, cause }) => {
        const { signal } = cause!;
        const isDigital = signal.shape === 'button' && (signal.x === 0 || signal.x === 1);
        if (isDigital || change.flags & (PRESS | RELEASE | CANCEL)) throttle.now();
        else throttle.soon();
      };
      return () => (activation.onActionChange = undefined);
    },
  });
}
