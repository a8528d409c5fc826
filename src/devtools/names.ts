import { Layer } from '../core/features/layers/layers.js';
import type { Engine } from '../core/manager/engine.js';
import { mapIdOf, type MaskFilter } from '../core/runtime/routing/mask.js';
import type { MapUse, RankedLayer, Recipient } from '../core/runtime/routing/recipient.js';

/** A chord or sequence has no id, so it goes by its first few controls. */
export function mapName({ map }: MapUse): string {
  if (map.id) return map.id;
  const controls = Object.values(map.actions)
    .flatMap(({ bindings }) => bindings)
    .flatMap((binding) => (typeof binding === 'string' ? binding : Object.values(binding)));
  return `hook on ${controls.slice(0, 2).join(', ')}${controls.length > 2 ? ', …' : ''}`;
}

export function actionName({ activation, name }: Recipient): string {
  const { map, player } = activation;
  const base = map.id ? `${map.id}.${name}` : mapName(activation);
  return player === undefined ? base : `${base} (player ${player})`;
}

/** Layers have no names, so one goes by its height and what is in it. */
export function layerName(engine: Engine, layer: RankedLayer | undefined): string {
  if (!layer) return 'the base layer';
  const inside = engine.activations.playing.filter((activation) => activation.layer === layer);
  const names = [...new Set(inside.map(mapName))].join(', ');
  return `${layer instanceof Layer && layer.modal ? 'modal ' : ''}layer ${layer.rank}${names && ` (${names})`}`;
}

export function maskName({ maps, actions, devices, player }: MaskFilter): string {
  const filters = [...(maps?.map(mapIdOf) ?? []), ...(actions ?? []), ...(devices ?? [])];
  const what = maps || actions || devices ? filters.join(', ') || 'nothing' : 'all input';
  return player === undefined ? what : `${what} of player ${player}`;
}
