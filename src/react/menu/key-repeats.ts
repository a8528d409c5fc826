import type { ActionEvent } from '../../core/model/maps/types.js';
import type { Activation } from '../../core/runtime/actions/activation.js';
import { DIRECTIONS } from './weaker-tilt.js';

/**
 * A screen reader can keep a key-up to itself, which leaves the key held for ever. So a menu trusts
 * a held key only while the browser sends its repeats.
 */
export class KeyRepeats {
  /** For each real key, whether the browser has sent it since the menu last acted on it. */
  private readonly isFresh = new Map<string, boolean>();

  constructor(private readonly menus: Activation) {}

  /** Call it before the keyboard hears the event. */
  hear({ code, key, repeat }: KeyboardEvent): void {
    const { host, actions } = this.menus;
    this.isFresh.set(code || key, true);
    if (repeat) return;
    // A new press of a direction that seems to be held must count as one.
    for (const { name, isHeld, cause } of actions)
      if (isHeld && DIRECTIONS.includes(name) && cause!.signal.control === code)
        host.router.cancel(host.routes.routeOf(cause!.signal));
  }

  allows({ control, repeat }: ActionEvent): boolean {
    const isFresh = this.isFresh.get(control);
    if (isFresh) this.isFresh.set(control, false);
    return !repeat || isFresh !== false;
  }
}
