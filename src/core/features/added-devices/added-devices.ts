import type { DeviceDefinition } from '../../devices/contract/define-device.js';
import type { Extend } from '../../devices/contract/run-device.js';
import { once } from '../../support/cleanups.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';
import { emit } from './emit.js';
import { createSetPresent, type PresenceHost } from './set-present.js';

type Host = Needs<'devices'> & PresenceHost;

interface Use {
  users: number;
  remove(): void;
}

const usesOf = /* @__PURE__ */ onePer<Host, Map<DeviceDefinition, Use>>(() => new Map());

const extendFor =
  (host: Host): Extend =>
  (context, own, isStopped) => ({
    ...context,
    emit: (control, x, y) => !isStopped() && emit(context.sender, control, x, y),
    connect(id: string, options?: object) {
      const unit = context.connect(id, options);
      return { ...unit, emit: (control, x, y) => emit(unit.sender, control, x, y) };
    },
    setPresent: createSetPresent(host, own, isStopped),
  });

/** Adds a game's device, which stays until each of its users has removed it. */
export function addDevice(host: Host, definition: DeviceDefinition): () => void {
  const uses = usesOf(host);
  const use = uses.get(definition) ?? {
    users: 0,
    remove: host.devices.add(definition, extendFor(host)),
  };
  uses.set(definition, use);
  use.users++;
  return once(() => {
    if (--use.users) return;
    uses.delete(definition);
    use.remove();
  });
}
