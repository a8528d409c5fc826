import { useMemo, useSyncExternalStore } from 'react';
import type { DeviceDefinition } from '../core/devices/define-device.js';
import type { Stateful } from '../core/devices/device-state.js';
import type { Engine } from '../core/engine.js';
import { useEngine } from './context.js';
import { useCommitEffect, useLatest } from './effects.js';
import { useDevice, type UseDeviceOptions } from './use-device.js';

interface Shared {
  readonly device: unknown;
  readonly users: Set<{ readonly current: object }>;
}

const sharedDevices = /* @__PURE__ */ new WeakMap<Engine, Map<unknown, Shared>>();

/** Reads each option from the first user that gives it, and calls a handler on all that do. */
function mergeOptions(users: Shared['users']): object {
  return new Proxy(
    {},
    {
      get(_, name) {
        for (const { current } of users) {
          const value: unknown = Reflect.get(current, name);
          if (typeof value === 'function') return callAll(users, name);
          if (value !== undefined) return value;
        }
        return undefined;
      },
    },
  );
}

const callAll = (users: Shared['users'], name: string | symbol) => (event: unknown) =>
  Promise.all(
    Array.from(users, ({ current }) =>
      (Reflect.get(current, name) as ((event: unknown) => unknown) | undefined)?.(event),
    ),
  );

/**
 * Adds the one device that `create` makes for this manager, so that a game and its HUD can both
 * call the hook. The device sees the latest options.
 */
export function useSharedDevice<Options extends object, State, Actions>(
  create: (options: Options) => DeviceDefinition & Stateful<State> & Actions,
  initial: State,
  { enabled = true, ...options }: Options & UseDeviceOptions,
): [State, Actions] {
  const engine = useEngine();
  const latest = useLatest(options);
  const shared = useMemo(() => {
    const devices = sharedDevices.get(engine) ?? new Map<unknown, Shared>();
    const users: Shared['users'] = new Set();
    if (!devices.has(create))
      devices.set(create, { device: create(mergeOptions(users) as Options), users });
    sharedDevices.set(engine, devices);
    return devices.get(create)!;
  }, [engine, create]);
  const device = shared.device as ReturnType<typeof create>;

  useCommitEffect(() => {
    if (enabled) shared.users.add(latest);
    return () => void shared.users.delete(latest);
  }, [shared, latest, enabled]);
  useDevice(device, { enabled });
  return [useSyncExternalStore(device.subscribe, device.getState, () => initial), device];
}
