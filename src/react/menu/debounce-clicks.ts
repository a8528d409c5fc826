import { originOf, sentEvents } from '../../core/devices/page/page-controls.js';
import type { Activation } from '../../core/runtime/actions/activation.js';

/** A listener that applies the player's `debounce` to clicks, which reach a menu through no action. */
export function debounceClicks(menus: Activation): (event: MouseEvent) => void {
  const times = new WeakMap<object, number>();
  return (event) => {
    const { transaction, preferences } = menus.host;
    // A click by a key or a script has no count.
    if (!event.detail || sentEvents.has(event)) return;
    const time = transaction.clock.timeOf(event);
    const target = originOf(event);
    const { debounce = 0 } = preferences.settingsOf(menus.player);
    if (!(time - times.get(target)! < debounce)) return void times.set(target, time);
    event.preventDefault();
    event.stopPropagation();
  };
}
