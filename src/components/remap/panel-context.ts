import { createContext, useContext } from 'react';
import { bindingLabel, type LabelStyle } from '../../core/model/labels/labels.js';
import type { Binding } from '../../core/model/maps/types.js';
import type { ActionRef, PlayerBinding, RemapAction } from '../../core/model/remap/types.js';
import type { REMAP } from '../../core/model/texts/remap.js';
import type { Translate } from '../../core/model/texts/translate.js';
import { onePer } from '../../core/support/one-per.js';
import type { Localization } from '../../react/locale/context.js';
import type { Remap } from '../../react/use-remap.js';

/** What every part of the panel works with. */
export interface Panel {
  readonly remap: Remap;
  readonly t: Translate<typeof REMAP>;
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
  const { t, player = 0 } = panel;
  const label = panel.label(`${ref.map}.${ref.action}`, findAction(panel, ref).label);
  return (ref.player ?? player) === player
    ? label
    : t('ofPlayer', { action: label, player: t('player', { number: ref.player! + 1 }) });
}

export function bindingName({ t, style }: Panel, binding: PlayerBinding | null): string {
  return binding ? bindingLabel(binding as Binding, style) : t('unbound');
}
