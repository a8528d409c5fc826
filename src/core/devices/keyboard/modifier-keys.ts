import { ALT, CONTROL, META, SHIFT } from '../../model/controls/keys.js';
import type { DeviceContext } from '../contract/define-device.js';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

export function modifierFlags(event: KeyboardEvent | MouseEvent): number {
  return (
    (event.shiftKey ? SHIFT : 0) |
    (event.ctrlKey ? CONTROL : 0) |
    (event.altKey ? ALT : 0) |
    (event.metaKey ? META : 0)
  );
}

/**
 * Makes the held modifiers agree with an event's flags, since their own events are lost while the
 * window is away. Modifiers in `except` are left alone.
 */
export function correctModifiers(
  { sender, services }: Pick<DeviceContext, 'sender' | 'services'>,
  event: KeyboardEvent | MouseEvent,
  except = 0,
): void {
  const flags = modifierFlags(event);
  const wrong = (flags ^ services.router.modifiers) & ~except;
  if (!wrong) return;
  // Windows sets the Control and Alt flags for AltGr, which types characters and makes no chord.
  const missed = event.getModifierState?.('AltGraph') ? flags & ~(CONTROL | ALT) : flags;
  MODIFIERS.forEach((name, index) => {
    const bit = 1 << index;
    const left = sender.control(`${name}Left`);
    if (wrong & bit & missed) {
      left.report.isStale = true;
      left.set(1);
    } else if (wrong & bit & ~flags) {
      left.cancel();
      sender.control(`${name}Right`).cancel();
    }
  });
}
