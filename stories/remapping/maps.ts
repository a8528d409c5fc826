import {
  ARROWS,
  WASD,
  axis,
  button,
  defineActionMap,
  definePreset,
  delta,
  vector,
} from 'react-game-input';

export const flight = defineActionMap(
  'starfighter',
  {
    move: vector([WASD, ARROWS, 'Pad.LeftStick', 'Pad.DPad'], { required: true }),
    look: delta(['Mouse.Move', 'Pad.RightStick']),
    roll: axis(
      [
        { negative: 'KeyQ', positive: 'KeyE' },
        { negative: 'Pad.LeftStickPress', positive: 'Pad.RightStickPress' },
      ],
      { directionLabels: { negative: 'Roll left', positive: 'Roll right' } },
    ),
    fire: button(['Space', 'Mouse.Left', 'Pad.RightTrigger']),
    bomb: button(['Shift+KeyB', 'Pad.LeftBumper+Pad.RightBumper'], { label: 'Drop bomb' }),
    boost: button(['KeyF', 'Pad.South']),
    shield: button(['Mouse.Right', 'Pad.LeftTrigger']),
    nextWeapon: button(['Mouse.WheelDown', 'Pad.North']),
    repair: button(['KeyR', 'Pad.West'], { hold: true }),
  },
  { label: 'Flight' },
);

export const system = defineActionMap('system', {
  pause: button(['KeyP', 'Pad.Start'], { required: true }),
  starMap: button(['KeyM', 'Pad.Select']),
  screenshot: button('F9', { remappable: false }),
});

export const presets = [
  definePreset('Arrows', flight, { move: ARROWS, fire: 'KeyZ', bomb: 'KeyX', boost: 'KeyC' }),
  definePreset('Left-handed', flight, {
    move: [{ up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL' }, 'Pad.RightStick'],
    look: 'Pad.LeftStick',
    roll: { negative: 'KeyU', positive: 'KeyO' },
  }),
  definePreset('One-handed', flight, {
    fire: 'Space',
    shield: 'KeyC',
    nextWeapon: 'KeyX',
    bomb: 'KeyZ',
  }),
];
