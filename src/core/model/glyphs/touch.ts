import { hasOwn } from '../../support/predicates.js';
import type { ScreenVariant, Side } from '../controls/feel.js';
import { disc, path, shape, turned, type Glyph } from './shape.js';

const DOT = 'M12 9a3 3 0 100 6 3 3 0 000-6z';
const FOUR_WAYS = 'M10 6l2-2 2 2m4 4l2 2-2 2m-4 4l-2 2-2-2m-4-4l-2-2 2-2';
const TWO_DOTS = 'M9.5 10a2 2 0 100 4 2 2 0 000-4zm5 0a2 2 0 100 4 2 2 0 000-4z';
const RING = 'M12 6a6 6 0 100 12 6 6 0 000-12z';

/** The fingertips, and the lines that show what they do. */
const GESTURES: Readonly<Record<string, readonly [tips: string, lines: string]>> = {
  Tap: [DOT, 'M12 4v2M6.3 6.3l1.4 1.4m10-1.4l-1.4 1.4M4 12h2m12 0h2'],
  DoubleTap: [DOT, 'M7.5 8.5a5.7 5.7 0 019 0M5.3 6.8a8.5 8.5 0 0113.4 0'],
  LongPress: [DOT, 'M12 5a7 7 0 11-7 7'],
  Position: [DOT, 'M12 4v3m0 10v3M4 12h3m10 0h3'],
  Swipe: ['M12 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z', 'M12 13V5M8.5 8.5L12 5l3.5 3.5'],
  Drag: [DOT, FOUR_WAYS],
  Pan: [TWO_DOTS, FOUR_WAYS],
  Pinch: [TWO_DOTS, 'M6 9.5L3.5 12 6 14.5m12-5l2.5 2.5-2.5 2.5'],
  Rotate: [TWO_DOTS, 'M5.5 8A7.6 7.6 0 0118.5 8m0-3v3h-3m3 8a7.6 7.6 0 01-13 0m0 3v-3h3'],
};

/** A gesture as a picture, or `undefined` for one that has none. */
export function gestureGlyph(control: string): Glyph | undefined {
  const [, name = control, direction] = /^(Swipe)(\w+)$/.exec(control) ?? [];
  if (!hasOwn(GESTURES, name)) return undefined;
  const [tips, lines] = GESTURES[name]!;
  const turn = direction && turned(direction);
  const body = shape('rect', 'body', { x: 1, y: 1, width: 22, height: 22, rx: 6 });
  return {
    data: { 'data-gesture': control },
    shapes: [body, path('lit', tips, turn), path('mark', lines, turn)],
  };
}

/** An on-screen control in small. `arm` is the one of a d-pad that presses the action. */
export function screenGlyph(variant: ScreenVariant, arm: Side | undefined): Glyph {
  if (variant === 'area') return gestureGlyph('Drag')!;
  const shapes =
    variant === 'dpad'
      ? [path(arm ? 'dim' : 'lit', 'M10 5h4v5h5v4h-5v5h-4v-5H5v-4h5z')]
      : [path('mark', variant === 'stick' ? FOUR_WAYS : RING), path('lit', DOT)];
  if (arm && variant === 'dpad')
    shapes.push(
      path('lit', 'M9.5 4h5v5L12 11.5 9.5 9z', turned(arm[0]!.toUpperCase() + arm.slice(1))),
    );
  return { data: { 'data-control': variant }, shapes: [disc(), ...shapes] };
}
