import { button, defineActionMap, defineSetting } from 'react-game-input';

export const drums = defineActionMap('drums', {
  left: button(['KeyD', 'ArrowLeft', 'Pad.DPadLeft', 'Pad.West']),
  down: button(['KeyF', 'ArrowDown', 'Pad.DPadDown', 'Pad.South']),
  up: button(['KeyJ', 'ArrowUp', 'Pad.DPadUp', 'Pad.North']),
  right: button(['KeyK', 'ArrowRight', 'Pad.DPadRight', 'Pad.East']),
});

export const LANES = ['left', 'down', 'up', 'right'] as const;

export const LONGEST_DELAY = 250;

export const delaySetting = defineSetting('delay', {
  label: 'Your delay',
  default: 0,
  min: -LONGEST_DELAY,
  max: LONGEST_DELAY,
  step: 1,
  unit: 'ms',
});
