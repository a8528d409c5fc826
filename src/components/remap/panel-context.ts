import { createContext, useContext } from 'react';
import { bindingLabel, type LabelStyle } from '../../core/model/labels/labels.js';
import type { Binding } from '../../core/model/maps/types.js';
import type {
  ActionRef,
  Direction,
  PlayerBinding,
  RemapAction,
} from '../../core/model/remap/types.js';
import { onePer } from '../../core/support/one-per.js';
import type { Localization } from '../../react/locale/context.js';
import type { Remap } from '../../react/use-remap.js';
import type { PanelStrings, RemapTranslate } from './strings.js';

/** What every part of the panel works with. */
export interface Panel {
  readonly remap: Remap;
  readonly strings: PanelStrings;
  readonly t: RemapTranslate;
  /** The game's own word for a key of `labels`. */
  readonly label: Localization['label'];
  readonly style: LabelStyle;
  readonly player: number | undefined;
  /** The player is using a pad, so hints show its buttons. */
  readonly usesPad: boolean;
}

export const PanelContext = /* @__PURE__ */ createContext<Panel | undefined>(undefined);

export const usePanel = (): Panel => useContext(PanelContext)!;

const indexOf = /* @__PURE__ */ onePer(
  (groups: Remap['groups']) =>
    new Map(
      groups.map(({ map, actions }) => [map.id, new Map(actions.map((one) => [one.action, one]))]),
    ),
);

export function findAction({ remap }: Panel, { map, action }: ActionRef): RemapAction {
  return indexOf(remap.groups).get(map)!.get(action)!;
}

/** An action's label, with its player where that is another. */
export function actionName(panel: Panel, ref: ActionRef & { readonly player?: number }): string {
  const { strings, player = 0 } = panel;
  const label = strings.label(findAction(panel, ref).label, ref.map, ref.action);
  return (ref.player ?? player) === player
    ? label
    : strings.ofPlayer(label, strings.player(ref.player!));
}

export function bindingName({ strings, style }: Panel, binding: PlayerBinding | null): string {
  return binding ? bindingLabel(binding as Binding, style) : strings.unbound;
}

export function directionName(
  panel: Panel,
  { map, action }: ActionRef,
  direction: Direction,
): string {
  const { actions } = panel.remap.groups.find((group) => group.map.id === map)!.map;
  const own = actions[action]!.options.directionLabels?.[direction];
  return panel.label(
    `directions.${map}.${action}.${direction}`,
    own ?? panel.strings.direction(direction),
  );
}
