import { modifierFlags } from '../../devices/keyboard/modifier-keys.js';
import { charControl } from '../../model/controls/keys.js';
import { RELEASE, REPEAT } from '../../reading/change.js';
import type { Activation } from '../../runtime/actions/activation.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import type { Source } from '../../runtime/routing/source.js';
import type { Timer } from '../../runtime/time/timers.js';
import { Cleanups } from '../../support/cleanups.js';
import { getWindow } from '../../support/globals.js';
import { remove } from '../../support/lists.js';
import { isUnderModal } from '../layers/layers.js';
import type { Needs } from '../parts.js';
import { listKeys, type BridgedKeys, type KeyBridgeOptions } from './bridged-keys.js';
import { keyboardsOf, type PlayedKeyboard } from './played-keyboard.js';
import { withholdKeys, type WithholdHost } from './withhold-keys.js';

type Host = Needs<'transaction' | 'routes' | 'router' | 'units'> & WithholdHost;

/** A press that takes no time, as a wheel's or a `tap`'s, lasts this long, for an engine that polls. */
const PULSE_MS = 50;
/** How far a stick goes to press a key, and the part of that push which must be towards the key. */
const PRESS_LENGTH = 0.4;
const PRESS_SHARE = 0.38;
/** A key that is down stays so until both fall to this part, so that it does not flutter. */
const RELEASE_FACTOR = 0.75;

/** The keys that an action wants down, as bits in the order of `listKeys`. */
function sidesOf({ isButton, isHeld, value }: LiveAction, before: number): number {
  if (isButton || !isHeld) return +isHeld;
  const { x, y } = value;
  const length = Math.sqrt(x * x + y * y);
  if (length < PRESS_LENGTH * (before ? RELEASE_FACTOR : 1)) return 0;
  let sides = 0;
  for (let side = 0; side < 4; side++) {
    const push = (side < 2 ? x : y) * (side % 2 ? -1 : 1);
    const needed = PRESS_SHARE * (before & (1 << side) ? RELEASE_FACTOR : 1);
    if (push >= needed * length) sides |= 1 << side;
  }
  return sides;
}

/** Plays keys from an activation's actions, and withholds the real ones. Returns what ends it. */
export function bridgeKeys(
  host: Host,
  activation: Activation,
  keys: BridgedKeys,
  getOptions: () => KeyBridgeOptions,
): () => void {
  const { transaction, routes, router, units, page } = host;
  const view = page.view ?? getWindow();
  const cleanups = new Cleanups();
  /** Where each of this bridge's presses went, since the target can change while a key is down. */
  const pressed: { readonly code: string; readonly keyboard: PlayedKeyboard }[] = [];
  const pressOf = (code: string) => pressed.find((it) => it.code === code);
  const keysOf = activation.actions.map(({ name }) => (keys[name] ? listKeys(keys[name]) : []));
  const sentKeys = keysOf.flat();
  const heldSides = keysOf.map(() => 0);
  /** The presses that wait for routing to end. */
  const unsent = new Set<string>();
  const pulses = new Map<string, Timer>();

  function findTarget(): Node | Window | undefined {
    const { target } = getOptions();
    const given = target && !('addEventListener' in target) ? target.current : target;
    const root = page.element ?? view?.document.body;
    return given ?? root?.querySelector('canvas') ?? root;
  }

  function press(code: string, { definition }: LiveAction): void {
    pulses.get(code)?.run();
    unsent.add(code);
    transaction.defer(() => {
      unsent.delete(code);
      const target = findTarget();
      if (!target) return;
      const keyboard = keyboardsOf(transaction)(target);
      pressed.push({ code, keyboard });
      keyboard.press(code, getOptions().repeat !== false && !definition.options.repeat);
    });
  }

  function release(code: string): void {
    transaction.defer(() => {
      const held = pressOf(code);
      if (!held) return;
      remove(pressed, held);
      held.keyboard.release(code);
    });
  }

  function releaseLater(code: string): void {
    const run = () => {
      pulses.delete(code);
      transaction.timers.stop(timer);
      release(code);
    };
    const timer = { at: transaction.clock.now() + PULSE_MS, run };
    pulses.get(code)?.run();
    pulses.set(code, timer);
    transaction.timers.start(timer);
  }

  const repeat = (code: string) => transaction.defer(() => pressOf(code)?.keyboard.repeat(code));

  function setSides(action: LiveAction, sides: number): void {
    const { index, flags } = action.change;
    const codes = keysOf[index]!;
    const before = heldSides[index]!;
    heldSides[index] = sides;
    // Releases go first, so that the engine never holds two opposite keys.
    for (let side = 0; side < codes.length; side++) {
      if (!(before & ~sides & (1 << side))) continue;
      if (flags & RELEASE && unsent.has(codes[side]!)) releaseLater(codes[side]!);
      else release(codes[side]!);
    }
    for (let side = 0; side < codes.length; side++) {
      if (sides & ~before & (1 << side)) press(codes[side]!, action);
      else if (flags & REPEAT && sides & (1 << side)) repeat(codes[side]!);
    }
  }

  const follow = (action: LiveAction) =>
    setSides(action, sidesOf(action, heldSides[action.change.index]!));
  const endPulses = () => pulses.forEach((timer) => timer.run());

  /** The key that pauses the game or works its menu must not also act in the engine. */
  const isHeardElsewhere = (source: Source) =>
    !source.action.activation.isPassive && !routes.obstacle(source, units.keyboard);

  function binds(code: string, event: KeyboardEvent): boolean {
    return [code, charControl(event.key ?? '')]
      .flatMap((control) => routes.sourcesOf(control))
      .some(
        (source) =>
          !(source.modifiers & ~modifierFlags(event)) &&
          (source.action.activation === activation || isHeardElsewhere(source)),
      );
  }

  cleanups.add(activation.listeners.add(follow));
  cleanups.add(router.cancellations.add(endPulses));
  if (view) {
    cleanups.add(
      withholdKeys(host, view, {
        findTarget,
        withholds: (code, event) => sentKeys.includes(code) || binds(code, event),
        holds: (code) => !!pressOf(code),
        isUnderMenu: () => activation.actions.some((action) => isUnderModal(routes, action)),
      }),
    );
  }
  activation.actions.forEach(follow);
  return () => {
    cleanups.run();
    for (const action of activation.actions) setSides(action, 0);
    endPulses();
  };
}
