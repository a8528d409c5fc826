import { ARROWS, WASD, axis, button, defineActionMap, delta, vector } from 'react-game-input/core';

const A_D = { negative: 'KeyA', positive: 'KeyD' } as const;
const LEFT_RIGHT = { negative: 'ArrowLeft', positive: 'ArrowRight' } as const;
const D_PAD = { negative: 'Pad.DPadLeft', positive: 'Pad.DPadRight' } as const;

const cannon = {
  move: axis([LEFT_RIGHT, A_D, 'Pad.LeftStickX', D_PAD], { required: true, opposite: 'last' }),
  fire: button(['Space', 'Pad.South', 'Pad.RightTrigger'], { required: true }),
  // A chord owns the control that completes it, so this Space fires no shot.
  nova: button(['Shift+Space', 'Pad.LeftBumper+Pad.RightBumper']),
};

/** One player, who has the whole keyboard and any pad. */
export const solo = defineActionMap('solo', cannon, { label: 'Cannon' });

/** Two players, who have half of the keyboard and a pad each. */
export const duo = defineActionMap('duo', cannon, {
  label: 'Cannon',
  players: [
    { move: [A_D], fire: ['Space'], nova: ['KeyS+Space'] },
    { move: [LEFT_RIGHT], fire: ['Enter'], nova: ['ArrowDown+Enter'] },
  ],
});

export const cannonMap = (players: number) => (players === 1 ? solo : duo);

export type CannonMap = typeof solo;

export const menu = defineActionMap(
  'menu',
  { pause: button(['Escape', 'Pad.Start'], { remappable: false }) },
  { label: 'Game' },
);

export const flight = defineActionMap(
  'flight',
  {
    thrust: vector([ARROWS, WASD, 'Pad.LeftStick'], { label: 'Fly' }),
    look: delta([
      'Pad.RightStick',
      { control: 'Mouse.Left+Mouse.Move', scale: -1 },
      { control: 'Touch.Drag', scale: -1 },
    ]),
    zoom: axis([
      { negative: 'KeyQ', positive: 'KeyE' },
      { negative: 'Pad.LeftTrigger', positive: 'Pad.RightTrigger' },
    ]),
    wheel: delta('Mouse.Wheel', { label: 'Zoom by wheel', remappable: false }),
    pinch: delta('Touch.Pinch'),
    leave: button(['Escape', 'Pad.East', 'Pad.Start'], { remappable: false }),
  },
  { label: 'Free flight' },
);
