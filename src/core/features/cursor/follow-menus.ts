import { deviceGroupOf } from '../../model/maps/bindings.js';
import { MENU_MAP_ID, menuActions } from '../../model/maps/menu-actions.js';
import type { Activation } from '../../runtime/actions/activation.js';
import type { Resolver } from '../../runtime/actions/activations.js';
import type { Barrier } from '../../runtime/routing/routes.js';
import type { Needs } from '../parts.js';

type Host = Needs<'routes' | 'transaction' | 'activations' | 'preferences'>;

const rankOf = ({ layer }: Activation) => layer?.rank ?? 0;

/** A menu in the cursor's layer or a higher one takes its player's pad, unless its priority is lower. */
function yieldToMenus({ transaction, activations }: Host, cursor: Activation): Barrier {
  let menus: Activation[] = [];
  let version = -1;
  const findMenus = () =>
    activations
      .usesOf(MENU_MAP_ID)
      .filter((use) => (rankOf(use) - rankOf(cursor) || use.priority - cursor.priority) >= 0);
  return {
    // It is asked on each frame, so the list is kept until something changes.
    blocks({ action }, _, player) {
      if (action.activation !== cursor) return false;
      if (version !== transaction.version) menus = findMenus();
      version = transaction.version;
      for (let i = 0; i < menus.length; i++)
        if ((menus[i]!.player ?? player) === player) return true;
      return false;
    },
  };
}

/** The cursor clicks and goes back with the pad's buttons that do so in the player's menus. */
function pressAsMenus(host: Host, cursor: Activation): Resolver {
  const buttonsOf = (name: 'confirm' | 'back') =>
    host.preferences
      .customize(menuActions.actions[name], menuActions, name, cursor.player)
      .bindings.filter((it) => deviceGroupOf(it) === 'gamepad');
  return (action, name, use) => {
    if (use !== cursor) return action;
    if (name === 'confirm' || name === 'back') return { ...action, bindings: buttonsOf(name) };
    if (name !== 'second') return action;
    const taken = [...buttonsOf('confirm'), ...buttonsOf('back')];
    return { ...action, bindings: action.bindings.filter((it) => !taken.includes(it)) };
  };
}

/** Makes a cursor a good neighbour of menus, until the returned function is called. */
export function followMenus(host: Host, cursor: Activation): () => void {
  const { routes, activations } = host;
  const barrier = yieldToMenus(host, cursor);
  const resolver = pressAsMenus(host, cursor);
  routes.barriers.add(barrier);
  activations.resolvers.add(resolver);
  if (cursor.isActive) cursor.bind();
  return () => {
    routes.barriers.delete(barrier);
    activations.resolvers.delete(resolver);
  };
}
