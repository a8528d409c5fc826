import type { PadFamily } from '../../core/model/controls/pad-family.js';

/** Each family's pad, in a drawing that runs from -150 to 150 across and from 0 to 200 down. */
export const DRAWING_WIDTH = 300;
export const DRAWING_HEIGHT = 200;
/** How far a stick's cap moves, in the drawing's units. */
export const STICK_TRAVEL = 8;

type Spot = readonly [x: number, y: number];

export interface PadShape {
  /** The right half of the outline. */
  readonly half: string;
  readonly touchpad?: string;
  readonly LeftStick: Spot;
  readonly RightStick: Spot;
  readonly DPad: Spot;
  /** The middle of the four face buttons. */
  readonly face: Spot;
  /** Select mirrors it. */
  readonly Start: Spot;
  readonly Home: Spot;
}

export const PAD_SHAPES: Readonly<Record<PadFamily, PadShape>> = {
  xbox: {
    half: 'M-1 40H45C60 40 68 36 88 37C108 38 120 46 126 64C138 98 150 140 146 172C143 196 120 200 106 184C92 168 80 150 58 150H-1',
    LeftStick: [-84, 80],
    RightStick: [42, 120],
    DPad: [-42, 120],
    face: [84, 80],
    Start: [22, 84],
    Home: [0, 58],
  },
  playstation: {
    half: 'M-1 40H60C75 36 102 35 118 44C134 62 148 130 146 172C145 196 120 200 110 184C100 168 92 148 76 146H-1',
    touchpad: 'M-42 40h84l-3 38q-1 8-9 8h-60q-8 0-9-8z',
    LeftStick: [-44, 120],
    RightStick: [44, 120],
    DPad: [-92, 82],
    face: [92, 82],
    Start: [56, 54],
    Home: [0, 120],
  },
  nintendo: {
    half: 'M-1 37H70C104 37 122 44 128 70C134 100 144 146 142 170C140 194 116 198 104 180C94 164 86 154 68 154H-1',
    LeftStick: [-84, 80],
    RightStick: [42, 122],
    DPad: [-44, 122],
    face: [86, 80],
    Start: [36, 58],
    Home: [18, 82],
  },
  generic: {
    half: 'M-1 38H88C122 38 142 62 142 96C142 120 144 150 134 172C124 190 104 186 96 170C90 158 82 154 66 154H-1',
    LeftStick: [-44, 126],
    RightStick: [44, 126],
    DPad: [-92, 84],
    face: [92, 84],
    Start: [26, 84],
    Home: [0, 60],
  },
};

const AROUND: Readonly<Record<string, Spot>> = {
  North: [0, -1],
  East: [1, 0],
  South: [0, 1],
  West: [-1, 0],
  DPadUp: [0, -1],
  DPadRight: [1, 0],
  DPadDown: [0, 1],
  DPadLeft: [-1, 0],
};

/** Where a control is, by its name without `Pad.`. One that has only a number is nowhere. */
export function spotOf(shape: PadShape, name: string): Spot | undefined {
  const side = name.startsWith('Left') ? -1 : 1;
  if (name.endsWith('Trigger')) return [side * 88, 10];
  if (name.endsWith('Bumper')) return [side * 88, 29];
  if (name.includes('Stick')) return side < 0 ? shape.LeftStick : shape.RightStick;
  if (name === 'Select') return [-shape.Start[0], shape.Start[1]];
  if (name === 'Start' || name === 'Home') return shape[name];
  const [x, y] = AROUND[name] ?? [0, 0];
  if (name.startsWith('DPad')) return [shape.DPad[0] + x * 14, shape.DPad[1] + y * 14];
  return x || y ? [shape.face[0] + x * 19, shape.face[1] + y * 19] : undefined;
}
