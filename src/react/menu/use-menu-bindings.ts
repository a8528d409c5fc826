import { seatsOf } from '../../core/features/players/seats.js';
import type { Engine } from '../../core/manager/engine.js';
import { deviceGroupOf } from '../../core/model/maps/bindings.js';
import { defaultBindings, signatureOf } from '../../core/model/maps/define-action-map.js';
import { MENU_MAP_ID, menuActions } from '../../core/model/maps/menu-actions.js';
import type { ActionKind, ActionMap, Actions, Binding } from '../../core/model/maps/types.js';
import type { Resolver } from '../../core/runtime/actions/activations.js';
import type { MapUse } from '../../core/runtime/routing/recipient.js';
import { invalidOption } from '../../core/support/binding-error.js';
import { checkOptions, type Rule } from '../../core/support/check-options.js';
import { DEV } from '../../core/support/dev.js';
import { onePer } from '../../core/support/one-per.js';
import { useEngine, usePlayer } from '../internal/context.js';
import { useEngineEffect } from '../internal/effects.js';
import { join, lentBy } from './borrowed-bindings.js';
import { unborrowing } from './unborrowing.js';

/** The name of one of the map's actions, which must be of this kind. */
type NameOfKind<MapActions extends Actions, Kind> = {
  [Name in keyof MapActions & string]: MapActions[Name]['kind'] extends Kind ? Name : never;
}[keyof MapActions & string];

/** The options of `useMenuBindings`. */
export interface UseMenuBindingsOptions<MapActions extends Actions = Actions> {
  /** The vector that moves the focus, or an axis for left and right. */
  readonly move?: NameOfKind<MapActions, 'vector' | 'axis'> | undefined;
  /** The button that confirms. */
  readonly confirm?: NameOfKind<MapActions, 'button'> | undefined;
  /** The button that goes back. */
  readonly back?: NameOfKind<MapActions, 'button'> | undefined;
}

type Role = keyof UseMenuBindingsOptions;

interface Lender extends Readonly<Record<Role, string | undefined>> {
  readonly map: ActionMap;
  readonly player: number | undefined;
}

const isKey = (binding: Binding) => deviceGroupOf(binding) === 'keyboard';
const keysIn = (bindings: readonly Binding[]) => JSON.stringify(bindings.filter(isKey));

/** The maps that lend their bindings to a manager's menus. */
const lendersOf = /* @__PURE__ */ onePer((engine: Engine) => {
  const { activations, units } = engine;
  const { preferences, resolvers } = activations;
  const lenders = new Set<Lender>();

  function customize(map: ActionMap, name: string, player: number | undefined) {
    const defaults = { ...map.actions[name]!, bindings: defaultBindings(map, name, player) };
    return preferences.customize(defaults, map, name, player);
  }

  /** An action's bindings, with the player's changes and the on-screen controls. */
  function bindingsOf(map: ActionMap, name: string, player: number | undefined, menu: MapUse) {
    const use = Object.create(menu, { map: { value: map } }) as MapUse;
    let action = customize(map, name, player);
    for (const resolve of resolvers) action = resolve(action, name, use, player);
    const hasKeys =
      !player ||
      units.keyboard.player === player ||
      keysIn(action.bindings) !== keysIn(map.actions[name]!.bindings);
    return action.bindings.filter((binding) => hasKeys || !isKey(binding));
  }

  const borrow: Resolver = (action, name, use, player) => {
    if (use.map.id !== MENU_MAP_ID || unborrowing.has(use)) return action;
    const theirs = [...lenders].filter(
      (it) => it.player === undefined || it.player === (player ?? 0),
    );
    if (!theirs.length) return action;
    const lend = (role: Role) =>
      theirs.flatMap((it) => (it[role] ? bindingsOf(it.map, it[role], player, use) : []));
    const given = { move: lend('move'), confirm: lend('confirm'), back: lend('back') };
    // A player with a few keys of another's keyboard must not get the arrows and Enter with them.
    const isGuest =
      !!player && units.keyboard.player !== player && Object.values(given).flat().some(isKey);
    const own = Object.entries(menuActions.actions).map(([one, { bindings: defaults }]) => {
      const { bindings } = customize(menuActions, one, player);
      return [
        one,
        bindings.filter((it) => !(isGuest && isKey(it) && defaults.includes(it))),
      ] as const;
    });
    return {
      ...action,
      bindings: join(Object.fromEntries(own), lentBy(given, units.lookup))[name]!,
    };
  };

  // It goes first, so that a menu which gives up an action or a device also gives up what it borrowed.
  const others = [...resolvers];
  resolvers.clear();
  for (const resolve of [borrow, ...others]) resolvers.add(resolve);
  preferences.lendersTo = (id) => (id === MENU_MAP_ID ? [...lenders].map(({ map }) => map.id) : []);
  return lenders;
});

function lendToMenus(engine: Engine, lender: Lender): () => void {
  const lenders = lendersOf(engine).add(lender);
  const rebind = () => engine.activations.rebind();
  let keyboardPlayer = engine.units.keyboard.player;
  const stop = seatsOf(engine).changes.add(() => {
    if (keyboardPlayer !== engine.units.keyboard.player) engine.transaction.defer(rebind);
    keyboardPlayer = engine.units.keyboard.player;
  });
  rebind();
  return () => {
    stop();
    lenders.delete(lender);
    rebind();
  };
}

function checkNames(map: ActionMap, options: unknown): void {
  if (!map?.actions) throw invalidOption('Give useMenuBindings a map from defineActionMap.');
  const nameOf = (...kinds: ActionKind[]): Rule => {
    const names = Object.keys(map.actions).filter((it) => kinds.includes(map.actions[it]!.kind));
    const expected = `the name of a ${kinds.join(' or ')} action: ${names.join(', ') || 'this map has none'}`;
    return [(value) => names.includes(value as string), expected];
  };
  const rules = {
    move: nameOf('vector', 'axis'),
    confirm: nameOf('button'),
    back: nameOf('button'),
  };
  checkOptions('useMenuBindings', options, rules, { map: map.id });
}

/**
 * Lets actions of the game work its menus too. While it is mounted, every menu follows their
 * bindings, the player's rebinding and their on-screen controls, beside its own keys and buttons.
 *
 * @param map - The map that has the actions. It need not be active.
 */
export function useMenuBindings<MapActions extends Actions>(
  map: ActionMap<MapActions>,
  options: UseMenuBindingsOptions<MapActions>,
): void {
  if (DEV) checkNames(map, options);
  const engine = useEngine();
  const player = usePlayer();
  const { move, confirm, back } = options;
  useEngineEffect(engine, () => lendToMenus(engine, { map, player, move, confirm, back }), [
    engine,
    signatureOf(map),
    player,
    move,
    confirm,
    back,
  ]);
}
