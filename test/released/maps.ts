import {
  ARROWS,
  WASD,
  axis,
  button,
  defineActionMap,
  delta,
  parseControl,
  point,
  vector,
} from 'react-game-input';
import type {
  Action,
  ActionChange,
  ActionEvent,
  ActionMap,
  ActionReader,
  ActionStates,
  Actions,
  AxisState,
  Binding,
  ButtonState,
  Chord,
  Control,
  Key,
  VectorState,
} from 'react-game-input';
import { match, read, type Maybe, type Modifiers, type Point } from './support.js';

export const keys: Key[] = [
  'KeyA',
  'Digit0',
  'Numpad9',
  'F24',
  'Space',
  'ShiftLeft',
  'IntlYen',
  'MediaStop',
];
export const controls: Control[] = [
  'Mod',
  'Shift',
  'Control',
  'Alt',
  'Meta',
  'Char.?',
  'Mouse.Left',
  'Mouse.Right',
  'Mouse.Middle',
  'Mouse.Back',
  'Mouse.Forward',
  'Mouse.DoubleClick',
  'Mouse.WheelUp',
  'Mouse.WheelDown',
  'Mouse.WheelLeft',
  'Mouse.WheelRight',
  'Mouse.Position',
  'Mouse.Move',
  'Mouse.Wheel',
  'Pad.DPad',
  'Pad.Home',
  'Pad.LeftStickX',
  'Pad.RightStickUp',
  'Pad.Button20',
  'Pad.Axis4',
  'Pad.Axis4Negative',
  'Touch.Tap',
  'Touch.DoubleTap',
  'Touch.LongPress',
  'Touch.SwipeUp',
  'Touch.SwipeDown',
  'Touch.SwipeLeft',
  'Touch.SwipeRight',
  'Touch.Position',
  'Touch.Drag',
  'Touch.Pan',
  'Touch.Pinch',
  'Touch.Rotate',
  'Tilt.Lean',
  'Tilt.LeanY',
  'Midi.Note60',
  'Midi.Controller1',
  'Midi.PitchBendPositive',
];
const chord: Chord = parseControl('Mod+KeyS');
export const bindings: Binding[] = [
  chord,
  { negative: 'KeyQ', positive: 'KeyE' },
  { up: 'KeyI', down: 'KeyK', left: 'KeyJ', right: 'KeyL' },
  { control: 'Mouse.Move', scale: 2, invertX: true, invertY: true },
];

export const hero = defineActionMap(
  'hero',
  {
    jump: button(['Space', 'Pad.South'], {
      label: 'Jump',
      preventDefault: false,
      remappable: true,
      renamedFrom: 'hop',
      required: true,
      whileTyping: true,
      repeat: true,
      hold: true,
      tap: true,
      tapCount: 2,
      toggle: true,
      within: 50,
    }),
    fire: button('Shift+KeyF', {
      hold: 200,
      tap: 100,
      repeat: { delay: 300, interval: 50 },
      renamedFrom: ['shoot'],
    }),
    turn: axis(
      { negative: 'KeyQ', positive: 'KeyE' },
      {
        label: 'Turn',
        preventDefault: false,
        remappable: true,
        renamedFrom: 'yaw',
        required: true,
        whileTyping: true,
        repeat: true,
        curve: 2,
        deadZone: 0.1,
        opposite: 'last',
        smoothing: 80,
      },
    ),
    lean: axis('Pad.LeftStickX', { opposite: 'neutral' }),
    move: vector([WASD, ARROWS, 'Pad.LeftStick'], {
      label: 'Move',
      preventDefault: false,
      remappable: true,
      renamedFrom: 'walk',
      required: true,
      whileTyping: true,
      repeat: { delay: 300 },
      curve: (length) => length * length,
      deadZone: 0.1,
      opposite: 'first',
      smoothing: 80,
    }),
    look: delta(
      { control: 'Mouse.Move', scale: 2, invertX: true, invertY: true },
      {
        label: 'Look',
        preventDefault: false,
        remappable: true,
        renamedFrom: 'view',
        required: true,
        whileTyping: true,
        speed: 600,
      },
    ),
    aim: point('Mouse.Position', {
      label: 'Aim',
      preventDefault: false,
      remappable: false,
      renamedFrom: 'cursor',
      required: true,
      whileTyping: true,
    }),
  },
  { label: 'Hero', players: [{ jump: 'KeyZ' }, { move: [ARROWS] }] },
);
export type Hero = typeof hero.actions;

export function describeMap(map: ActionMap): void {
  read<{ id: string; label: Maybe<string>; actions: Actions }>(map);
  read<Maybe<readonly Binding[]>>(map.players[0]?.jump);
  const action: Action = map.actions.jump!;
  read<readonly Binding[]>(action.bindings);
  read<Maybe<string>>(action.options.label);
  read<Maybe<number>>(action.options.timeScale);
  read<Maybe<readonly (Point & { device: string })[]>>(action.options.scales);
  match(action.kind, { button: 0, axis: 0, vector: 0, delta: 0, point: 0 });
}

export function onAction(event: ActionEvent): void {
  read<{
    action: string;
    control: string;
    device: string;
    duration: number;
    modifiers: Modifiers;
    player: number;
    pointer: Point;
    repeat: boolean;
    time: number;
    value: number;
    x: number;
    y: number;
  }>(event);
}

function visit(change: ActionChange<keyof Hero>): void {
  read<
    { action: keyof Hero; control: string; repeat: boolean; time: number; value: number } & Point
  >(change);
  match(change.type, { press: 0, release: 0, cancel: 0, change: 0 });
}

type Presses = {
  canceled: boolean;
  held: boolean;
  pressed: boolean;
  presses: number;
  released: boolean;
};

export function play({
  read: readNow,
  readUntil,
  snapshot,
  consume,
  reset,
  map,
  time,
}: ActionReader<Hero>): void {
  const states: ActionStates<Hero>[] = [
    readNow(),
    readNow(visit),
    readUntil(time),
    readUntil(time, visit),
    snapshot(),
  ];
  const { jump, turn, move, look, aim } = states[0]!;
  read<Presses & { duration: number; progress: number; value: number }>(jump);
  read<Presses & { value: number }>(turn);
  read<(Presses & Point)[]>([move, look, aim]);
  read<boolean>(consume('jump', 100));
  describeMap(map);
  reset();
}

// A bot, or a test, writes states by hand.
export const botButton: ButtonState = {
  canceled: false,
  held: true,
  pressed: true,
  presses: 1,
  released: false,
  duration: 0,
  progress: 0,
  value: 1,
};
export const botAxis: AxisState = {
  canceled: false,
  held: true,
  pressed: true,
  presses: 1,
  released: false,
  value: 1,
};
export const botVector: VectorState = {
  canceled: false,
  held: true,
  pressed: true,
  presses: 1,
  released: false,
  x: 1,
  y: 0,
};
export const botReader = (states: ActionStates<Hero>): ActionReader<Hero> => ({
  map: hero,
  time: 0,
  read: () => states,
  readUntil: () => states,
  snapshot: () => states,
  consume: () => false,
  reset() {},
});
