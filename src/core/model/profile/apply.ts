import { deviceGroupOf } from '../maps/bindings.js';
import { defaultBindings } from '../maps/define-action-map.js';
import { MENU_MAP_ID } from '../maps/menu-actions.js';
import { TAP_GAP_MS, holdTimeOf, isAdjustable, repeatTimesOf } from '../maps/times.js';
import type { Action, AnyOptions, Binding } from '../maps/types.js';
import { entriesAt, type Profile } from './format.js';
import { playerSettingsIn, readSetting, type ActionSettings } from './settings.js';
import { namesOf, slotsOf, type ActionAddress } from './slots.js';
import { swapConfirm } from './swap-confirm.js';

const TURBO = { delay: 100, interval: 100 };

type Options = { -readonly [Name in keyof AnyOptions]: AnyOptions[Name] };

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

/** Whether another action of the map takes short presses of one of a hold's controls. */
function hasTapBeside(profile: Profile, hold: ActionAddress, own: readonly Binding[]): boolean {
  const { map, player } = hold;
  return Object.entries(map.actions).some(
    ([action, { options }]) =>
      action !== hold.action &&
      (options.tap || options.tapCount || options.unless) &&
      bindingsOf(profile, { ...hold, action }, defaultBindings(map, action, player)).some((other) =>
        own.includes(other),
      ),
  );
}

function assistMenus(profile: Profile, name: string, options: Options): void {
  const { menuRepeat: delay, scanning } = playerSettingsIn(profile);
  options.repeat &&= delay > 0 && { delay, interval: Math.max(100, delay / 4) };
  // Scanning passes through text fields, where a switch that sends keys must not type.
  if (scanning !== 'off' && /confirm|nextControl/.test(name))
    options.whileTyping = options.preventDefault = true;
}

/** An action as a player's profile has changed it. */
export function applyProfile(profile: Profile, address: ActionAddress, action: Action): Action {
  if (!profile.bindings.length && !profile.settings.length) return action;
  const read = <Name extends keyof ActionSettings>(name: Name, device?: string) =>
    readActionSetting(profile, address, name, device);
  const bindings = bindingsOf(profile, address, action.bindings);
  const options: Options = { ...action.options };

  if (address.map.id.startsWith(MENU_MAP_ID)) assistMenus(profile, address.action, options);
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
    // Turbo stands in for the mashing that an interaction may ask for.
    if (read('turbo')) Object.assign(options, { repeat: TURBO, interaction: undefined });
    if (read('singlePress'))
      options.hold = options.tap = options.tapCount = options.interaction = undefined;
    const { timeScale, debounce } = playerSettingsIn(profile);
    if (options.tap || options.tapCount || options.within || options.interaction)
      options.timeScale = timeScale;
    // The next tap of a series counts only after the debounce, so the series waits that much longer.
    if (options.tapCount) options.timeScale = timeScale + debounce / TAP_GAP_MS;
    // A longer hold is harder, so it grows only to leave room for a slower tap.
    if (
      options.hold &&
      (timeScale < 1 || (timeScale > 1 && hasTapBeside(profile, address, bindings)))
    )
      options.hold = holdTimeOf(options.hold) * timeScale;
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
