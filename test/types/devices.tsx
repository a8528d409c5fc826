import { expectTypeOf } from 'vitest';
import type { ComponentProps } from 'react';
import {
  TouchButton,
  TouchStick,
  axis,
  button,
  defineActionMap,
  defineDevice,
  delta,
  useDevice,
  vector,
} from 'react-game-input';

const map = defineActionMap('devices', {
  move: vector('Tilt.Lean'),
  bend: axis(['Midi.PitchBend', 'Midi.Controller1', 'Tilt.LeanX']),
  zoom: delta('Touch.Pinch'),
  fire: button(['Touch.Tap', 'Midi.Note60', 'Midi.PitchBendPositive']),
});

type Actions = typeof map.actions;
expectTypeOf<ComponentProps<typeof TouchButton<Actions>>['action']>().toEqualTypeOf<'fire'>();
expectTypeOf<ComponentProps<typeof TouchStick<Actions>>['action']>().toEqualTypeOf<
  'move' | 'bend' | 'zoom'
>();

const lamp = defineDevice({
  name: 'Lamp',
  controls: { Switch: 'button' },
  start: ({ emit }) => ({ output: (isOn: boolean) => emit('Switch', isOn) }),
});

export function Controls() {
  expectTypeOf(useDevice(lamp).send).parameter(0).toEqualTypeOf<boolean>();
  return <TouchStick map={map} action="move" floating />;
}
