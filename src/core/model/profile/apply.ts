import { deviceGroupOf } from '../maps/bindings.js';
import { isAdjustable, repeatTimesOf } from '../maps/times.js';
import type { Action, AnyOptions, Binding } from '../maps/types.js';
import { entriesAt, type Profile } from './format.js';
import { readSetting, type ActionSettings } from './settings.js';
import { namesOf, slotsOf, type ActionAddress } from './slots.js';
import { swapConfirm } from './swap-confirm.js';

const TURBO = { delay: 100, interval: 100 };

export function readActionSetting<Name extends keyof ActionSettings>(
  profile: Profile,
  address: ActionAddress,
  name: Name,
  device?: string,
): ActionSettings[Name] | undefined {
  const values = namesOf(address).map((action) =>
    readSetting(profile, { name, map: address.map.id, action, device }),
  );
  return values.find((value) => value !== undefined);
}

function bindingsOf(
  profile: Profile,
  address: ActionAddress,
  defaults: readonly Binding[],
): readonly Binding[] {
  let bindings = swapConfirm(profile, address.map, defaults);
  const devices = namesOf(address)
    .flatMap((name) => entriesAt(profile.bindings, address.map.id, name))
    .map(({ device }) => device);
  for (const device of new Set(devices)) {
    const chosen = slotsOf(profile, address, device).flatMap(({ binding }) => binding ?? []);
    bindings = [...bindings.filter((binding) => deviceGroupOf(binding) !== device), ...chosen];
  }
  return bindings;
}

/** An action as a player's profile has changed it. */
export function applyProfile(profile: Profile, address: ActionAddress, action: Action): Action {
  if (!profile.bindings.length && !profile.settings.length) return action;
  const read = <Name extends keyof ActionSettings>(name: Name, device?: string) =>
    readActionSetting(profile, address, name, device);
  const bindings = bindingsOf(profile, address, action.bindings);
  const options: { -readonly [Name in keyof AnyOptions]: AnyOptions[Name] } = { ...action.options };

  if (isAdjustable(options.repeat)) {
    const { delay, interval } = repeatTimesOf(options.repeat);
    options.repeat = {
      adjustable: true,
      delay: read('repeatDelay') ?? delay,
      interval: read('repeatInterval') ?? interval,
    };
  }
  if (action.kind === 'button') {
    options.toggle = read('toggle') ?? options.toggle;
    if (read('turbo')) options.repeat = TURBO;
    if (options.hold || options.tap || options.tapCount || options.within || options.interaction)
      options.timeScale = readSetting(profile, { name: 'timeScale' });
  } else if (action.kind !== 'point') {
    options.deadZone = read('deadZone') ?? options.deadZone;
    for (const device of new Set(bindings.map(deviceGroupOf))) {
      const sensitivity = read('sensitivity', device) ?? 1;
      const x = read('invertX', device) ? -sensitivity : sensitivity;
      const y = read('invertY', device) ? -sensitivity : sensitivity;
      if (x !== 1 || y !== 1) options.scales = [...(options.scales ?? []), { device, x, y }];
    }
  }
  return { ...action, bindings, options };
}
