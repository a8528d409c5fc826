import { isInStandardOrder } from '../../devices/gamepad/standard-order.js';
import type { Activation } from '../../runtime/actions/activation.js';
import type { Barrier } from '../../runtime/routing/routes.js';
import type { Source } from '../../runtime/routing/source.js';
import { RESERVED_ENTIRELY } from '../../runtime/signals/report.js';
import type { Signal } from '../../runtime/signals/signal.js';
import { isPad, type PadUnit, type Unit } from '../../runtime/signals/unit.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

type Host = Needs<'preferences' | 'routes' | 'router' | 'transaction' | 'activations' | 'resets'>;

/** Whether a unit is a pad whose layout is only a guess. */
const isUnknown = (host: Host, unit: Unit | undefined): unit is PadUnit =>
  isPad(unit) && !isInStandardOrder(unit.native) && !host.preferences.translatorOf(unit);

/** On nearly every pad, the bottom button is one of the first four. */
export const isMainButton = ({ control }: Signal): boolean =>
  /^Pad\.(South|East|West|North)$/.test(control);

/** A guessed stick may be a wheel, which would run through a menu for as long as it is turned. */
export class GuessedSticks implements Barrier {
  constructor(
    private readonly host: Host,
    private readonly menu: Activation,
  ) {}

  blocks({ action, alias }: Source, _device: string, _player: number, unit?: Unit): boolean {
    const isStick = action.activation === this.menu && /LeftStick(?!Press)/.test(alias ?? '');
    return isStick && isUnknown(this.host, unit);
  }
}

/** Returns what lets them through again. */
export function keepGuessedSticksFrom(host: Host, menu: Activation): () => void {
  const barrier = new GuessedSticks(host, menu);
  host.routes.barriers.add(barrier);
  return () => host.routes.barriers.delete(barrier);
}

/** The ids of the models that the player has had the chance to set up during this visit. */
export const offeredModelsOf = /* @__PURE__ */ onePer((host: Needs<'resets'>) => {
  const models = new Set<string>();
  host.resets.add(() => models.clear());
  return models;
});

/**
 * Calls back for each press of an unknown pad whose model has not been offered the wizard, until the
 * returned function is called. Watchers are called in their `order`, which lies between 0 and 1: after
 * a capture has reserved the press, and before a lobby does.
 */
export function watchUnknownPads(
  host: Host,
  order: number,
  callback: (pad: PadUnit) => void,
): () => void {
  function check(pad: Unit): void {
    // A boundary around a provider has a manager of its own, which the game does not use.
    if (!host.activations.all.length || !isUnknown(host, pad)) return;
    if (!offeredModelsOf(host).has(pad.id)) callback(pad);
  }
  return host.router.addFilter(({ signal: { unit, pressed, shape, isStale }, reservedFor }) => {
    const isPress = pressed && shape === 'button' && !isStale && reservedFor < RESERVED_ENTIRELY;
    if (isPress && !unit.isMuted && unit.native?.mapping === '')
      host.transaction.defer(check, unit);
    return undefined;
  }, order);
}
