import {
  WASD,
  axis,
  button,
  defineActionMap,
  defineDevice,
  parseControl,
  useActionMap,
  useActionSelector,
  useChord,
  useGamepad,
  vector,
} from 'react-game-input';
import { expectTypeOf } from 'vitest';

const webcam = defineDevice({
  name: 'Webcam',
  controls: { Lean: 'axis', Wave: 'button' },
  start({ emit }) {
    emit('Lean', 0.4);
    // @ts-expect-error the device has no such control
    emit('Nod');
  },
});

declare module 'react-game-input' {
  interface DeviceControls {
    Webcam: typeof webcam.controls;
  }
}

const flight = defineActionMap(
  'flight',
  {
    move: vector([WASD, 'Pad.LeftStick']),
    turn: axis([
      { negative: 'KeyQ', positive: 'Shift+KeyE' },
      { control: 'Webcam.Lean', scale: 2 },
    ]),
    fire: button(['Space', 'Control+Shift+Char.?', 'Pad.Button17', parseControl('ctrl+s')]),
    spare: button([]),
  },
  { players: [{ move: [WASD] }, { fire: 'Shift+Enter' }] },
);

export function useInferredTypes() {
  const input = useActionMap(flight, {
    onPress: { fire: (event) => expectTypeOf(event.action).toEqualTypeOf<'fire'>() },
  });
  const state = input.read();
  expectTypeOf<keyof typeof state>().toEqualTypeOf<'move' | 'turn' | 'fire' | 'spare'>();
  expectTypeOf(state.move.x).toEqualTypeOf<number>();
  expectTypeOf(state.fire.duration).toEqualTypeOf<number>();
  expectTypeOf(state.turn).not.toHaveProperty('x');
  expectTypeOf(useActionSelector(flight, ({ fire }) => fire)).toEqualTypeOf<{
    readonly held: boolean;
    readonly value: number;
  }>();
  expectTypeOf(useGamepad((pad) => pad.buttons.South.held)).toEqualTypeOf<boolean>();
  expectTypeOf(useGamepad(1).leftStick.x).toEqualTypeOf<number>();
}

export function useMistakes() {
  // @ts-expect-error a misspelt action
  useActionMap(flight).consume('fier', 100);
  // @ts-expect-error a handler for a misspelt action
  useActionMap(flight, { onPress: { fier() {} } });
  // @ts-expect-error a misspelt control
  button('Spce');
  // @ts-expect-error a misspelt control of an added device
  axis('Webcam.Laen');
  // @ts-expect-error a misspelt control at the end of a chord
  useChord(['Escape', 'Control+KeySS'], () => {});
  // @ts-expect-error a misspelt control at the start of a chord
  button('Contrl+KeyS');
  // @ts-expect-error a misspelt control in a composite
  vector({ ...WASD, up: 'Shift+Kew' });
  // @ts-expect-error a misspelt control in a player's defaults
  defineActionMap('duel', { fire: button('Space') }, { players: [{ fire: ['Shift+Entr'] }] });
  // @ts-expect-error an option of another kind
  vector(WASD, { hold: true });
}
