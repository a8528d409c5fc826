import { path, shape, type Glyph } from './shape.js';

const LEFT_BUTTON = 'M11.3 2.6V11H6.1V8q0-5 5.2-5.4z';
const WHEEL = 'M10.2 5.5a1.8 1.8 0 013.6 0V10a1.8 1.8 0 01-3.6 0z';
const SIDEWAYS = 'M0 12l3.2-3v6zm24 0l-3.2-3v6z';

/** The part of the mouse that is lit for each control. */
const LIT: Readonly<Record<string, string>> = {
  Left: LEFT_BUTTON,
  DoubleClick: `${LEFT_BUTTON}M8.5 14h2v4h-2zm5 0h2v4h-2z`,
  Right: 'M12.7 2.6V11h5.2V8q0-5-5.2-5.4z',
  Middle: WHEEL,
  Back: 'M2 13h4.5v5H2z',
  Forward: 'M2 7h4.5v5H2z',
  Move: SIDEWAYS,
  Position: SIDEWAYS,
  Wheel: `${WHEEL}M12 13l2.7 3H9.3zm0 7.5l2.7-3H9.3z`,
  WheelUp: `${WHEEL}M12 14l3.5 4.5h-7z`,
  WheelDown: `${WHEEL}M12 19.5l3.5-4.5h-7z`,
  WheelLeft: `${WHEEL}M9 17l4.5-3.5v7z`,
  WheelRight: `${WHEEL}M15 17l-4.5-3.5v7z`,
};

export const mouseGlyph = (control: string): Glyph => ({
  data: { 'data-wide': LIT[control] === SIDEWAYS ? '' : undefined },
  shapes: [
    shape('rect', 'body', { x: 4.8, y: 1.2, width: 14.4, height: 21.6, rx: 7 }),
    path('seam', 'M12 1.5v10.2m-7 0h14'),
    path('lit', LIT[control]),
  ],
});
