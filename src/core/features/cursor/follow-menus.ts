import { deviceGroupOf } from '../../model/maps/bindings.js';
import { MENU_MAP_ID, menuActions } from '../../model/maps/menu-actions.js';
import type { Activation } from '../../runtime/actions/activation.js';
import type { Resolver } from '../../runtime/actions/activations.js';
import type { Barrier } from '../../runtime/routing/routes.js';
import type { Needs } from '../parts.js';

type Host = Needs<'routes' | 'transaction' | 'activations' | 'preferences'>;

const rankOf = ({ layer }: Activation) => layer?.rank ?? 0;

/** A menu in the cursor's layer or a higher one takes its player's pad. */
function yieldToMenus({ transaction, activations }: Host, cursor: Activation): Barrier {
  let menus: Activation[] = [];
  let version = -1;
  const findMenus = () =>
    activations.usesOf(MENU_MAP_ID).filter((use) => rankOf(use) >= rankOf(cursor));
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

/** The cursor clicks with the pad's button that confirms in the player's menus. */
function clickAsConfirm(host: Host, cursor: Activation): Resolver {
  return (action, name, use) => {
    if (use !== cursor || name !== 'click') return action;
    const { confirm } = menuActions.actions;
    const { bindings } = host.preferences.customize(confirm, menuActions, 'confirm', use.player);
    return { ...action, bindings: bindings.filter((it) => deviceGroupOf(it) === 'gamepad') };
  };
}

/** Makes a cursor a good neighbour of menus, until the returned function is called. */
export function followMenus(host: Host, cursor: Activation): () => void {
  const { routes, activations } = host;
  const barrier = yieldToMenus(host, cursor);
  const resolver = clickAsConfirm(host, cursor);
  routes.barriers.add(barrier);
  activations.resolvers.add(resolver);
  if (cursor.isActive) cursor.bind();
  return () => {
    routes.barriers.delete(barrier);
    activations.resolvers.delete(resolver);
  };
}
