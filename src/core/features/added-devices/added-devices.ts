import type { DeviceDefinition } from '../../devices/contract/define-device.js';
import { once } from '../../support/cleanups.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';
import type { PresenceHost } from './set-present.js';
import { startAdded } from './start-added.js';

type Host = Needs<'devices'> & PresenceHost;

interface Use {
  users: number;
  remove(): void;
}

const usesOf = /* @__PURE__ */ onePer<Host, Map<DeviceDefinition, Use>>(() => new Map());

/** Adds a game's device, which stays until each of its users has removed it. */
export function addDevice(host: Host, definition: DeviceDefinition): () => void {
  const uses = usesOf(host);
  const use = uses.get(definition) ?? {
    users: 0,
    remove: host.devices.add(definition, (context, run) => startAdded(host, context, run)),
  };
  uses.set(definition, use);
  use.users++;
  return once(() => {
    if (--use.users) return;
    uses.delete(definition);
    use.remove();
  });
}
