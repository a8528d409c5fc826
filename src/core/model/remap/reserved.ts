import { isApple } from '../controls/keys.js';
import { chordsOf } from '../maps/bindings.js';
import type { Binding } from '../maps/types.js';

/** Whether the browser or the system keeps one of the binding's shortcuts, which no page can prevent. */
export function isReserved(binding: Binding | null): boolean {
  const command = isApple() ? 'Meta' : 'Control';
  return (
    !!binding &&
    chordsOf(binding).some(([chord]) => {
      const names = chord
        .split('+')
        .map((name) =>
          name === 'Mod' ? command : name.replace(/^(Control|Alt|Meta)(Left|Right)$/, '$1'),
        );
      const has = (...any: string[]) => any.some((name) => names.includes(name));
      return (
        (has(command) && (names.length === 1 || has('KeyW', 'KeyT', 'KeyN', 'KeyQ', 'Tab'))) ||
        (has('Control') && has('Tab', 'PageUp', 'PageDown', 'F4')) ||
        (has('Alt') && has('Tab', 'F4')) ||
        (has('Meta') && !isApple())
      );
    })
  );
}
