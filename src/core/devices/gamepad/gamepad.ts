import { PAD_CONTROLS } from '../../model/controls/names.js';
import { DEV, warnOnce } from '../../support/dev.js';
import type { DeviceContext, DeviceDefinition } from '../contract/define-device.js';
import { PadReader } from './pad-reader.js';

const NO_PADS: readonly never[] = [];

function pollGamepads(context: DeviceContext): () => void {
  const { sender, page, services, view } = context;
  /** By their place in the browser's list, which has gaps. */
  const slots: (PadReader | undefined)[] = [];
  let isForbidden = false;

  function readPads(): ArrayLike<Gamepad | null | undefined> {
    try {
      return (!isForbidden && page.environment.getGamepads()) || NO_PADS;
    } catch {
      // It throws where a permissions policy forbids pads.
      isForbidden = true;
      if (DEV)
        warnOnce(page, 'This page may not read gamepads. In an iframe, add allow="gamepad".');
      return NO_PADS;
    }
  }

  function plugIn(native: Gamepad): PadReader {
    const unit = context.connect(String(native.id), { slot: native.index, native });
    return new PadReader(unit, services);
  }

  function poll(): void {
    const natives = readPads();
    // Departures come first, so that a pad that moved to another slot finds its seat free.
    for (let slot = 0; slot < slots.length; slot++) {
      const pad = slots[slot];
      const native = natives[slot];
      if (!pad || (native && native.connected !== false && native.id === pad.nativeId)) continue;
      slots[slot] = undefined;
      pad.disconnect();
    }
    const isMuted = !page.ownsPads;
    let hasPads = false;
    for (let slot = 0; slot < natives.length; slot++) {
      const native = natives[slot];
      if (!native || native.connected === false) continue;
      (slots[slot] ??= plugIn(native)).poll(native, isMuted, sender);
      hasPads = true;
    }
    services.scheduler.setHasPads(hasPads && !isMuted && !page.isAway);
  }

  context.poll(poll, false);
  for (const type of view ? ['gamepadconnected', 'gamepaddisconnected'] : [])
    context.listen(view!, type, () => services.scheduler.sync(true));
  // A pad that the page has already seen sends no second event.
  services.scheduler.sync(true);
  return () => services.scheduler.setHasPads(false);
}

export const gamepadDevice: DeviceDefinition = {
  name: 'Pad',
  controls: PAD_CONTROLS,
  start: pollGamepads,
};
