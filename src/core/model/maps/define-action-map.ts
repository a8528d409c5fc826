import { bindingError, invalidOption } from '../../support/binding-error.js';
import { LIST, TEXT, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import { toList } from '../../support/lists.js';
import { onePer } from '../../support/one-per.js';
import type { Checked } from '../controls/names.js';
import { deviceGroupOf, parseBinding } from './bindings.js';
import type { BindingsText } from './kinds.js';
import { checkAction, checkActionName, checkRivals } from './options.js';
import type { Action, ActionMap, Actions, AnyOptions, Binding } from './types.js';

type PlayerDefaults<MapActions> = readonly { readonly [Name in keyof MapActions]?: BindingsText }[];

function mapValues<From, To>(
  object: Readonly<Record<string, From>>,
  change: (value: From, name: string) => To,
) {
  return Object.freeze(
    Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)])),
  );
}

/** A map with an empty id is anonymous: it belongs to one hook, and no profile changes it. */
export function createMap(
  id: string,
  actions: Actions,
  { label, players = [] }: { label?: string; players?: readonly Record<string, unknown>[] } = {},
): ActionMap {
  const placeOf = (action: string) => (id ? { map: id, action } : {});
  const parseAll = (name: string, bindings: unknown) =>
    Object.freeze(
      toList(bindings).map((binding) => parseBinding(actions[name]!.kind, binding, placeOf(name))),
    );

  const map = {
    id,
    label,
    actions: mapValues(actions, (action, name): Action => {
      const place = placeOf(name);
      if (!action?.kind || name === '__proto__') {
        throw bindingError(
          'invalid-binding',
          DEV ? 'Make the action with button(), axis(), vector(), delta() or point().' : '',
          place,
        );
      }
      if (DEV) checkAction(place, action);
      const options = Object.freeze({ ...action.options });
      return Object.freeze({
        kind: action.kind,
        bindings: parseAll(name, action.bindings),
        options,
      });
    }),
    players: [] as ActionMap['players'],
  };
  map.players = Object.freeze(
    players.map((defaults) =>
      mapValues(defaults ?? {}, (bindings, name) => {
        if (DEV) checkActionName(map, name);
        return parseAll(name, bindings);
      }),
    ),
  );
  if (DEV) checkRivals(map);
  return Object.freeze(map);
}

/**
 * Names a set of actions. The result is inert, frozen data, from which every name and type is
 * inferred. The `id` keys saved bindings, so keep it stable.
 */
export function defineActionMap<
  MapActions extends Actions,
  const Players extends PlayerDefaults<MapActions> = [],
>(
  id: string,
  actions: MapActions,
  options?: {
    /** The name that players see. Defaults to the id, in words. */
    readonly label?: string;
    /** Other default bindings for each player. They replace those of the same kind of device. */
    readonly players?: Checked<Players>;
  },
): ActionMap<MapActions> {
  if (typeof id !== 'string' || !id || !actions) {
    throw invalidOption(
      DEV ? 'Give defineActionMap an id and actions: defineActionMap("flight", { ... }).' : '',
    );
  }
  if (DEV) checkOptions('a map', options ?? {}, { label: TEXT, players: LIST }, { map: id });
  return createMap(
    id,
    actions,
    options as Parameters<typeof createMap>[2],
  ) as ActionMap<MapActions>;
}

/** An action's bindings for a player, before any profile. */
export function defaultBindings(
  map: ActionMap,
  name: string,
  player: number | undefined,
): readonly Binding[] {
  const { bindings } = map.actions[name]!;
  const own = player === undefined ? undefined : map.players[player]?.[name];
  if (!Array.isArray(own)) return bindings;
  const groups = own.map(deviceGroupOf);
  return own.length
    ? [...own, ...bindings.filter((binding) => !groups.includes(deviceGroupOf(binding)))]
    : [];
}

/** Equal for maps or options that say the same, such as those that are made anew on each render. */
export const signatureOf = /* @__PURE__ */ onePer((data: ActionMap | AnyOptions) =>
  JSON.stringify(data, (_, value: unknown) =>
    typeof value === 'function' ? String(value) : value,
  ),
);

export const isSameMap = (a: ActionMap, b: ActionMap): boolean =>
  a === b || (a.id === b.id && signatureOf(a) === signatureOf(b));
