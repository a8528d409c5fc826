import { PAD_CONTROLS } from '../../model/controls/names.js';
import { DEV, warnOnce } from '../../support/dev.js';
import type { Engine } from '../../manager/engine.js';
import { remove } from '../../support/lists.js';
import { pressesBeforePoll } from '../../features/players/mirrors.js';
import type { Listeners } from '../../support/listeners.js';
import type { Device, Unit } from '../../runtime/signals/unit.js';
import { PadUnit } from './pad-unit.js';

const NO_PADS: readonly never[] = [];
/** The pads that each engine had when it stopped. Nobody unplugged them, so they keep their seats. */
const parked = /* @__PURE__ */ new WeakMap<Engine, (PadUnit | undefined)[]>();

export const GAMEPAD: Device = { name: 'Pad', controls: PAD_CONTROLS };

export function pollGamepads({ engine }: Unit, listeners: Listeners): void {
  const { scheduler, devices, environment, page, pads, router, seats } = engine;
  /** By their place in the browser's list, which has gaps. */
  const slots: (PadUnit | undefined)[] = [];
  let stopFrames: (() => void) | undefined;
  let isForbidden = false;
  const presses = { count: 0 };
  pressesBeforePoll.set(engine, presses);

  function readPads(): ArrayLike<Gamepad | null | undefined> {
    try {
      return (!isForbidden && environment.getGamepads()) || NO_PADS;
    } catch {
      // It throws where a permissions policy forbids pads.
      isForbidden = true;
      if (DEV)
        warnOnce(engine, 'This page may not read gamepads. In an iframe, add allow="gamepad".');
      return NO_PADS;
    }
  }

  function plugIn(slot: number, native: Gamepad): PadUnit {
    const pad = (slots[slot] = new PadUnit(engine, GAMEPAD, native));
    pads.push(pad);
    pads.sort((a, b) => a.index - b.index);
    stopFrames ??= scheduler.everyFrame(() => {});
    const before = parked.get(engine)?.[slot];
    if (before?.id === pad.id && seats.units.includes(before)) seats.replace(before, pad);
    return devices.connect(pad);
  }

  function unplug(slot: number): void {
    const pad = slots[slot];
    if (!pad) return;
    slots[slot] = undefined;
    remove(pads, pad);
    if (!pads.length) {
      stopFrames?.();
      stopFrames = undefined;
    }
    devices.disconnect(pad);
  }

  function poll(): void {
    const natives = readPads();
    presses.count = router.presses;
    // Departures come first, so that a pad that moved to another slot finds its seat free.
    for (let slot = 0; slot < slots.length; slot++) {
      const native = natives[slot];
      if (!native || native.connected === false || native.id !== slots[slot]?.native.id)
        unplug(slot);
    }
    const isMuted = !page.ownsPads;
    for (let slot = 0; slot < natives.length; slot++) {
      const native = natives[slot];
      if (!native || native.connected === false) continue;
      const pad = slots[slot] ?? plugIn(slot, native);
      if (pad.isMuted !== isMuted) router.invalidate();
      pad.isMuted = isMuted;
      pad.native = native;
      pad.poll();
    }
  }

  listeners.add(scheduler.polls.add(poll));
  listeners.add(() => {
    parked.set(engine, slots.slice());
    slots.forEach((_, slot) => unplug(slot));
  });
  const { view } = page;
  if (view) {
    listeners.on(view, 'gamepadconnected', () => scheduler.sync(true));
    listeners.on(view, 'gamepaddisconnected', () => scheduler.sync(true));
  }
  // A pad that the page has already seen sends no second event.
  scheduler.sync(true);
  parked.delete(engine);
}
