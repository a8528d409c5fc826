import { ARROWS, WASD, button, defineActionMap, point, vector } from 'react-game-input';

export const flight = defineActionMap('flight', {
  move: vector([WASD, ARROWS, 'Pad.LeftStick', 'Pad.DPad']),
  aim: vector('Pad.RightStick'),
  cursor: point('Mouse.Position'),
  fire: button(['Space', 'Mouse.Left', 'Pad.RightTrigger', 'Pad.South'], {
    repeat: { delay: 140, interval: 140 },
  }),
  boost: button(['Shift', 'Pad.LeftTrigger']),
  nova: button(['KeyE', 'Mouse.Right', 'Pad.RightBumper'], { hold: 600 }),
});
