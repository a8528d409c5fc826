/** Switch scanning: a menu steps through its controls, so that one switch or two can work it. */
import { MENU_MAP_ID } from '../../core/model/maps/menu-actions.js';
import type { Action } from '../../core/model/maps/types.js';
import type { Activation } from '../../core/runtime/actions/activation.js';
import type { Activations } from '../../core/runtime/actions/activations.js';
import type { MapUse } from '../../core/runtime/routing/recipient.js';
import type { Link } from '../../core/runtime/routing/source.js';
import { allOf } from '../../core/support/cleanups.js';
import { onePer } from '../../core/support/one-per.js';

/**
 * Whether a menu's action is a switch of a player who scans. The profile lets those be heard while
 * typing, and no other.
 */
export const isSwitch = (use: MapUse, { options }: Action): boolean =>
  use.map.id === MENU_MAP_ID && !!options.whileTyping;

/** Leaves the controls of `nextControl` to the page and the game, unless the player scans. */
export const muteIdleSwitch = /* @__PURE__ */ onePer(({ resolvers }: Activations) =>
  resolvers.add((action, name, use) =>
    name === 'nextControl' && use.map.id === MENU_MAP_ID && !isSwitch(use, action)
      ? { ...action, bindings: [] }
      : action,
  ),
);

/** The settings of a player who scans the menu that this use of `menuActions` serves. */
export const scannerOf = ({ host, player, customPlayers }: Activation) =>
  [player, ...customPlayers]
    .map((whose) => host.preferences.settingsOf(whose))
    .find(({ scanning = 'off' }) => scanning !== 'off');

/** Whether the switches are up, and a press would reach the menu, not a map or a modal layer above it. */
export function awaitsSwitch({ host: { units, routes }, actions }: Activation): boolean {
  const confirm = actions.find(({ name }) => name === 'confirm')!;
  // A key has no signal until its first press.
  for (const key of ['Space', 'Enter']) routes.routeTo(units.keyboard, key);
  const links = [units.keyboard, ...units.pads]
    .flatMap(({ signals }) => [...signals.values()])
    .flatMap((signal) => routes.linksOf(routes.routeOf(signal)))
    .filter(({ source, isOpen }) => isOpen && source.action === confirm);
  return links.length > 0 && links.every((link) => !link.signal.down && routes.sees(link));
}

/** Calls `step` on a beat while the player scans by timer, until the returned function is called. */
export function scanByTimer(menus: Activation, step: () => unknown): () => void {
  const { transaction, preferences, router } = menus.host;
  const { timers, clock } = transaction;
  const timer = {
    at: 0,
    run() {
      restart();
      if (awaitsSwitch(menus)) transaction.defer(step);
    },
  };
  function restart(): void {
    const settings = scannerOf(menus);
    if (settings?.scanning !== 'timer') return timers.stop(timer);
    timer.at = clock.now() + settings.scanInterval!;
    timers.start(timer);
  }
  const isOwn = ({ isOpen, source }: Link) => isOpen && source.action.activation === menus;
  restart();
  return allOf(
    preferences.changes.add(restart),
    // Each press and release of the menu's controls gives the player a whole beat.
    router.observers.add(({ signal, links }) => {
      if (signal.pressed | signal.released && links.some(isOwn)) restart();
    }),
    () => timers.stop(timer),
  );
}
