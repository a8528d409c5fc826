import type { PadFamily } from '../controls/pad-family.js';
import { TURNS, disc, letters, path, shape, turned, type Shape } from './shape.js';

/** In the order of `TURNS`: each is a quarter turn further clockwise from the top. */
const FACE_BUTTONS = ['North', 'East', 'South', 'West'];

const PLAYSTATION_SHAPES: Readonly<Record<string, string>> = {
  North: 'M12 6.8l4.8 8.4H7.2z',
  East: 'M12 7.3a4.7 4.7 0 100 9.4 4.7 4.7 0 000-9.4z',
  South: 'M8 8l8 8m0-8l-8 8',
  West: 'M7.8 7.8h8.4v8.4H7.8z',
};

function face(button: string, family: PadFamily, name: string): Shape[] {
  if (family === 'playstation') return [path('mark', PLAYSTATION_SHAPES[button])];
  if (family !== 'generic') return [letters(name, 13)];
  return FACE_BUTTONS.map((other, index) =>
    shape('circle', other === button ? 'lit' : 'dim', {
      cx: 12,
      cy: 6.5,
      r: other === button ? 3.2 : 2.2,
      transform: turned(TURNS[index]!),
    }),
  );
}

function directionsOf(suffix: string): string[] {
  return suffix === 'X'
    ? ['Left', 'Right']
    : suffix === 'Y'
      ? ['Up', 'Down']
      : suffix
        ? [suffix]
        : TURNS;
}

/** A pad's control as a picture, or `undefined` for one that has only a number. */
export function padShapes(button: string, family: PadFamily, name: string): Shape[] | undefined {
  if (FACE_BUTTONS.includes(button)) return [disc(), ...face(button, family, name)];
  if (button.endsWith('StickPress')) return [disc(), letters(name, 10)];
  if (button.endsWith('Bumper') || button.endsWith('Trigger')) {
    const outline = button.endsWith('Bumper')
      ? 'M1 12q0-7 8-7h11q3 0 3 3v9q0 2-2 2H3q-2 0-2-2z'
      : 'M2 11Q2 1.5 12 1.5h7q3 0 3 3V20q0 2-2 2H4q-2 0-2-2z';
    const mirror = button.startsWith('Right') ? 'matrix(-1 0 0 1 24 0)' : undefined;
    return [path('body', outline, mirror), letters(name, 10)];
  }
  if (button === 'Select' || button === 'Start' || button === 'Home') {
    const marks =
      family === 'nintendo'
        ? ['M7 12h10', 'M7 12h10m-5-5v10']
        : ['M10 13.5H7V8h7v2.5m-4 0h7V16h-7z', 'M7.5 8.5h9m-9 3.5h9m-9 3.5h9'];
    const mark =
      button === 'Home' ? 'M7.5 16.5v-5L12 7l4.5 4.5v5z' : marks[button === 'Start' ? 1 : 0];
    return [disc(), path('mark', mark)];
  }
  const [, part, suffix] = /^(DPad|LeftStick|RightStick)(\w*)$/.exec(button) ?? [];
  if (!part) return undefined;
  const arrows = (d: string) => directionsOf(suffix!).map((way) => path('lit', d, turned(way)));
  if (part !== 'DPad') return [disc(7.5), letters(part[0]!, 10), ...arrows('M12 0l3.2 3.4H8.8z')];
  return [
    path('body', 'M8 1h8v7h7v8h-7v7H8v-7H1V8h7z'),
    ...arrows(suffix ? 'M9.5 2.5h5V9L12 11.5 9.5 9z' : 'M12 3.2l2.4 3.5H9.6z'),
  ];
}
