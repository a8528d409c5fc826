import { useMemo } from 'react';
import type { DeviceDefinition } from '../core/devices/contract/define-device.js';
import type { Engine } from '../core/manager/engine.js';
import { onePer } from '../core/support/one-per.js';
import type { Store } from '../core/support/store.js';
import { useEngine } from './internal/context.js';
import { useCommitEffect } from './internal/effects.js';
import { useStore } from './internal/store.js';
import { useDevice, type UseDeviceOptions } from './use-device.js';

type Handler = (event: unknown) => unknown;

interface Shared {
  readonly device: unknown;
  /** What the device reads. */
  readonly options: Record<string, unknown>;
  /** The options of each mounted hook. */
  readonly users: Set<object>;
}

const sharedDevicesOf = /* @__PURE__ */ onePer<Engine, Map<unknown, Shared>>(() => new Map());

/** Takes each option from a user that gives it, and calls a handler on all that do. */
function mergeOptions({ options, users }: Shared): void {
  for (const name in options) options[name] = undefined;
  for (const [name, value] of [...users].flatMap(Object.entries)) {
    const other = options[name] as Handler | undefined;
    options[name] =
      other && typeof value === 'function'
        ? (event: unknown) => Promise.all([other(event), (value as Handler)(event)])
        : (value ?? other);
  }
}

/**
 * Adds the one device that `create` makes for this manager, so that a game and its HUD can both
 * call the hook. The device sees the latest options.
 */
export function useSharedDevice<Options extends object, State, Actions>(
  create: (options: Options) => DeviceDefinition & Store<State> & Actions,
  { enabled = true, ...own }: Options & UseDeviceOptions,
): [State, Actions] {
  const engine = useEngine();
  const shared = useMemo(() => {
    const devices = sharedDevicesOf(engine);
    const options = {};
    if (!devices.has(create))
      devices.set(create, { device: create(options as Options), options, users: new Set() });
    return devices.get(create)!;
  }, [engine, create]);
  const device = shared.device as ReturnType<typeof create>;

  useCommitEffect(() => {
    if (!enabled) return undefined;
    shared.users.add(own);
    mergeOptions(shared);
    return () => {
      shared.users.delete(own);
      mergeOptions(shared);
    };
  });
  useDevice(device, { enabled });
  return [useStore(device), device];
}
