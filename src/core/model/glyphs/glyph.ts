import { controlLabel, type LabelStyle } from '../labels/labels.js';
import { mouseGlyph } from './mouse.js';
import { padShapes } from './pad.js';
import type { Glyph } from './shape.js';
import { gestureGlyph } from './touch.js';

/** The line on the up arrow's keycap. */
export const KEY_ARROW = 'M12 20V5m-6 6l6-6 6 6';

/** A control's picture, or `undefined` for one that is shown as a keycap. */
export function glyphOf(control: string, style: LabelStyle): Glyph | undefined {
  const [device, name = ''] = control.split('.');
  if (device === 'Mouse') return mouseGlyph(name);
  if (device !== 'Pad') return device === 'Touch' ? gestureGlyph(name) : undefined;
  // A button's face shows what is printed on the pad, in any language.
  const printed = controlLabel(control, { ...style, nameOf: undefined });
  const shapes = padShapes(name, style.family, printed);
  return shapes && { shapes, data: { 'data-family': style.family, 'data-button': name } };
}
