import { chordsOf, deviceGroupOf } from '../../model/maps/bindings.js';
import type { Action, Binding } from '../../model/maps/types.js';
import { readActionSetting } from '../../model/profile/apply.js';
import type { Profile, SettingKey } from '../../model/profile/format.js';
import { SETTINGS, settingsPer, type ActionSettings } from '../../model/profile/settings.js';
import type { ActionAddress, Slot } from '../../model/profile/slots.js';
import type { RemapSlot } from '../../model/remap/types.js';

/** Which of an action's settings belong on a device's tab. */
export function defaultSettings({ options }: Action): ActionSettings {
  return settingsPer(['action', 'device'], (name, { isOption }) =>
    isOption ? Reflect.get(options, name) : undefined,
  );
}

/** Whether a setting is kept for each kind of device, or once for the action. */
export const isPerDevice = (name: keyof typeof SETTINGS): boolean =>
  SETTINGS[name].per === 'device';

function settingsThatApply(
  { kind, options }: Action,
  bindings: readonly Binding[],
): (keyof ActionSettings)[] {
  if (!bindings.length || kind === 'point') return [];
  if (kind === 'button')
    return options.tap ? [] : options.repeat ? ['toggle'] : ['toggle', 'turbo'];
  const chords = bindings.flatMap(chordsOf).map(([chord]) => chord);
  const hasStick = chords.some((chord) => /Pad\.(Axis|\w+Stick(?!Press))/.test(chord));
  const isAnalog =
    hasStick || kind === 'delta' || !/^(keyboard|gamepad)$/.test(deviceGroupOf(bindings[0]!));
  return [
    ...(hasStick ? (['deadZone'] as const) : []),
    ...(isAnalog ? (['sensitivity'] as const) : []),
    'invertX',
    ...(kind === 'axis' ? [] : (['invertY'] as const)),
  ];
}

export function describeSettings(
  profile: Profile,
  address: ActionAddress,
  device: string,
  slots: readonly RemapSlot[],
) {
  const action = address.map.actions[address.action]!;
  const names = settingsThatApply(
    action,
    slots.flatMap(({ binding }) => (binding as Binding | null) ?? []),
  );
  const defaults = defaultSettings(action);
  const valueOf = (name: keyof ActionSettings) =>
    readActionSetting(profile, address, name, isPerDevice(name) ? device : undefined) ??
    defaults[name];
  return Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Partial<ActionSettings>;
}

/** Tells the entries, of those of one action, that a device's tab shows now or after a reset. */
export function shownOn(
  device: string,
  action: Action,
  slots: readonly Slot[],
): (entry: Partial<SettingKey>) => boolean {
  const bindings = slots.flatMap((slot) => [slot.binding ?? [], slot.default ?? []].flat());
  const names: readonly unknown[] = settingsThatApply(action, bindings);
  return (entry) => (entry.device ? entry.device === device : names.includes(entry.name));
}
