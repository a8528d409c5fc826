import type { ActionMap } from '../../model/maps/types.js';
import { LIST, PLAYER, checkOptions, type Rules } from '../../support/check-options.js';
import type { Barrier, Routes } from './routes.js';
import type { Source } from './source.js';

/** What a mask switches off: whatever matches every filter that is given. */
export interface MaskFilter {
  /** Maps, or their ids. Defaults to all. */
  readonly maps?: readonly (ActionMap | string)[] | undefined;
  /** Action names. Defaults to all. */
  readonly actions?: readonly string[] | undefined;
  /** Kinds of device. An added device goes by its name in lower case. Defaults to all. */
  readonly devices?: readonly ('keyboard' | 'mouse' | 'gamepad' | (string & {}))[] | undefined;
  /** Masks this player only. Defaults to the player in scope, or else all. */
  readonly player?: number | undefined;
}

export const mapIdOf = (map: ActionMap | string): string =>
  typeof map === 'string' ? map : map.id;

export class Mask implements Barrier {
  constructor(readonly filter: MaskFilter) {}

  blocks(source: Source, device: string, player: number): boolean {
    const isExempt = source.action.activation.layer?.ignoresMasks;
    return !isExempt && (this.filter.player ?? player) === player && this.matches(source, device);
  }

  matches({ action }: Pick<Source, 'action'>, device: string): boolean {
    const { maps, actions, devices } = this.filter;
    const { map, isGlobal } = action.activation;
    if (!maps && !actions && !devices) return !isGlobal;
    return (
      (!maps || maps.some((other) => mapIdOf(other) === map.id)) &&
      (!actions || actions.includes(action.name)) &&
      (!devices || devices.some((name) => name.toLowerCase() === device))
    );
  }
}

/** Switches input off until the returned function is called. */
export function addMask({ barriers }: Routes, filter: MaskFilter): () => void {
  const mask = new Mask({ ...filter });
  barriers.add(mask);
  return () => barriers.delete(mask);
}

export function filterRules(): Rules {
  return {
    maps: LIST,
    actions: LIST,
    devices: [
      (value) => Array.isArray(value) && !value.some((name) => /^pad$/i.test(name as string)),
      'an array of kinds, where pads are "gamepad"',
    ],
  };
}

export function checkMask(filter: MaskFilter): void {
  checkOptions('a mask', filter, { ...filterRules(), player: PLAYER });
}

/** Serializes a filter as JSON, so that filters can be compared and parsed back. */
export const keyOfFilter = (filter: MaskFilter): string =>
  JSON.stringify({ ...filter, maps: filter.maps?.map(mapIdOf) });
