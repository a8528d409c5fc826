import { chordShape, chordsOf, deviceGroupOf } from '../../model/maps/bindings.js';
import { MENU_MAP_ID } from '../../model/maps/menu-actions.js';
import { isAdjustable } from '../../model/maps/times.js';
import type { Action, AnyOptions, Binding } from '../../model/maps/types.js';
import { readActionSetting } from '../../model/profile/apply.js';
import type { Profile, SettingKey } from '../../model/profile/format.js';
import { SETTINGS, settingsPer, type ActionSettings } from '../../model/profile/settings.js';
import type { ActionAddress, Slot } from '../../model/profile/slots.js';
import type { RemapSlot } from '../../model/remap/types.js';

/** Which of an action's settings belong on a device's tab. */
export function defaultSettings({ options }: Action): ActionSettings {
  return settingsPer(['action', 'device'], (_name, { option }) => option?.(options));
}

/** Whether a setting is kept for each kind of device, or once for the action. */
export const isPerDevice = (name: keyof typeof SETTINGS): boolean =>
  SETTINGS[name].per === 'device';

/** Whether a button asks for more than one plain press. */
const needsMore = ({ hold, tapCount = 1, interaction }: AnyOptions) =>
  !!(hold || tapCount > 1 || interaction);

function settingsThatApply(
  { kind, options }: Action,
  bindings: readonly Binding[],
): (keyof ActionSettings)[] {
  // An on-screen control needs no binding.
  const single = needsMore(options) ? (['singlePress'] as const) : [];
  if (!bindings.length || kind === 'point') return [...single];
  const times = isAdjustable(options.repeat) ? (['repeatDelay', 'repeatInterval'] as const) : [];
  if (kind === 'button') {
    if (options.tap) return [...single];
    return ['toggle', ...(options.repeat ? times : (['turbo'] as const)), ...single];
  }
  const chords = bindings.flatMap(chordsOf).map(([chord]) => chord);
  // An aim that follows the pointer has nothing to adjust.
  if (chords.every((chord) => chordShape(chord) === 'point')) return [];
  const hasStick = chords.some((chord) => /Pad\.(Axis|\w+Stick(?!Press))/.test(chord));
  const isAnalog =
    hasStick ||
    kind === 'delta' ||
    chords.some((chord) => chordShape(chord) === 'delta') ||
    !/^(keyboard|gamepad)$/.test(deviceGroupOf(bindings[0]!));
  return [
    ...times,
    ...(hasStick ? (['deadZone'] as const) : []),
    ...(isAnalog && !options.directions ? (['sensitivity'] as const) : []),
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
  // A direction that toggled would run through the very menu that could undo it.
  if (address.map.id === MENU_MAP_ID) return {};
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
