import { createMap } from '../../core/model/maps/define-action-map.js';
import type { Action, ActionEvent, ActionMap, Binding } from '../../core/model/maps/types.js';
import { useActivation } from '../internal/use-activation.js';

const MOVES = ['up', 'down', 'left', 'right'] as const;

export type Move = (typeof MOVES)[number];
export type TypingAction =
  | Move
  | 'type'
  | 'close'
  | 'delete'
  | 'space'
  | 'shift'
  | 'symbols'
  | 'caretLeft'
  | 'caretRight'
  | 'accept';

function createTypingMap(): ActionMap {
  const on = (bindings: string[], options = {}): Action => ({
    kind: 'button',
    bindings: bindings.map((name) => `Pad.${name}` as Binding),
    options,
  });
  const repeating = { repeat: { delay: 350, interval: 80 } };
  const towards = (name: string) => on([`DPad${name}`, `LeftStick${name}`], repeating);
  return createMap('', {
    up: towards('Up'),
    down: towards('Down'),
    left: towards('Left'),
    right: towards('Right'),
    type: on(['South']),
    close: on(['East']),
    delete: on(['West'], repeating),
    space: on(['North']),
    shift: on(['LeftTrigger']),
    symbols: on(['RightTrigger']),
    caretLeft: on(['LeftBumper'], repeating),
    caretRight: on(['RightBumper'], repeating),
    accept: on(['Start']),
  } satisfies Record<TypingAction, Action>);
}

const typingMap = /* @__PURE__ */ createTypingMap();

/** Hears the pad's buttons for a keyboard on the screen. Returns their map, for prompts. */
export function useTypingActions(act: (action: TypingAction, repeat: boolean) => void): ActionMap {
  const handle = ({ action, control, repeat }: ActionEvent) => {
    // A diagonal stick holds two directions, of which only the stronger counts.
    const tilts = activation.actions.slice(0, MOVES.length).map(({ change }) => change.x);
    if (control.includes('Stick') && MOVES[tilts.indexOf(Math.max(...tilts))] !== action) return;
    act(action as TypingAction, repeat);
  };
  const onPress = Object.fromEntries(Object.keys(typingMap.actions).map((name) => [name, handle]));
  const activation = useActivation(typingMap, { onPress });
  return typingMap;
}
