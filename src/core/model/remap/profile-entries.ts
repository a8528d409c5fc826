/** Finds the entries of a profile that cannot be used, and explains each. */
import { isUnexplained, type Place } from '../../support/binding-error.js';
import { UNREPORTED } from '../../support/nearest.js';
import { onePer } from '../../support/one-per.js';
import { hasOwn, isCount, isObject, isText, type Fields } from '../../support/predicates.js';
import { isCalibration } from '../calibration/format.js';
import { explainChord } from '../controls/parse.js';
import type { ActionMap } from '../maps/types.js';
import type { BindingEntry, Profile, SettingEntry } from '../profile/format.js';
import { SETTINGS, fitsSetting, type SettingValues } from '../profile/settings.js';
import { namesOf, parseSavedBinding, readBinding } from '../profile/slots.js';
import type { RemapSubject } from './targets.js';
import type { ProfileProblem } from './types.js';

export const LEFT_OUT = 'An entry was left out.';

/** Seeking the name that was meant is slow, so only the first problems get a suggestion. */
const SUGGESTIONS = 5;

export const isRecord = (value: unknown): value is Fields =>
  isObject(value) && !Array.isArray(value);

export function problem(
  code: ProfileProblem['code'],
  place: string,
  cause: string,
): ProfileProblem {
  return { code, place, message: `${cause.slice(0, 200)} (${place})` };
}

/** Each action by the names that its entries may have. */
const actionsOf = /* @__PURE__ */ onePer(
  (map: ActionMap) =>
    new Map<unknown, string>(
      Object.keys(map.actions).flatMap((action) =>
        namesOf({ map, action }).map((name) => [name, action] as const),
      ),
    ),
);

/** The action that an entry is for, under its present name or a former one. */
export function findAction(
  maps: readonly ActionMap[],
  entry: { readonly map?: unknown; readonly action?: unknown },
): { map: ActionMap; action: string } | undefined {
  const map = maps.find(({ id }) => id === entry.map);
  const action = map && actionsOf(map).get(entry.action);
  return action ? { map, action } : undefined;
}

function faultOfBinding(
  entry: Fields,
  { maps, lookup }: RemapSubject,
  place: Place,
): string | undefined {
  if (['map', 'action', 'device'].some((field) => typeof entry[field] !== 'string'))
    return 'It needs a map, an action and a device.';
  if (!isCount(entry.slot)) return 'Its slot must be a whole number from 0.';
  // An entry for a map or action that is not loaded is kept for the day that it is.
  const found = findAction(maps, entry);
  if (!found) return undefined;
  const { map, action } = found;
  const address = { map, action, player: 0, lookup };
  if (readBinding(address, entry.device as string, entry.binding) !== undefined) return undefined;
  try {
    return parseSavedBinding(address, entry.binding, place)
      ? `Its binding is not one of the device "${entry.device as string}".`
      : 'Its binding is too long, or its scale too large.';
  } catch (error) {
    const { message } = error as Error;
    if (!isUnexplained(message)) return message;
    const chords = (
      isObject(entry.binding) ? Object.values(entry.binding) : [entry.binding]
    ).filter(isText);
    return (
      chords.map((chord) => explainChord(chord, place)).find(Boolean) ??
      `Its binding is not one that this ${map.actions[action]!.kind} action can use.`
    );
  }
}

function faultOfSetting({ name, value }: Fields): string | undefined {
  if (typeof name !== 'string') return 'It needs a name.';
  // A setting that a later release adds is kept.
  if (!hasOwn(SETTINGS, name)) return undefined;
  const fits =
    fitsSetting(name as keyof SettingValues, value) &&
    (name !== 'calibration' || isCalibration(value as object));
  return fits ? undefined : `The value of "${name}" is of the wrong type or out of range.`;
}

/** A profile without its bad entries, and what was wrong with each. */
export function checkProfile(
  lists: { readonly [Part in keyof Profile]?: readonly unknown[] },
  index: number,
  subject: RemapSubject,
) {
  const problems: ProfileProblem[] = [];
  const keepGood = <Entry>(part: keyof Profile, faultOf: (entry: Fields) => string | undefined) =>
    (lists[part] ?? []).filter((entry, at) => {
      const fault = isRecord(entry) ? faultOf(entry) : 'It must be an object.';
      if (fault)
        problems.push(
          problem('bad-entry', `players[${index}].${part}[${at}]`, `${LEFT_OUT} ${fault}`),
        );
      return !fault;
    }) as Entry[];
  const profile: Profile = {
    bindings: keepGood<BindingEntry>('bindings', (entry) =>
      faultOfBinding(entry, subject, problems.length < SUGGESTIONS ? {} : UNREPORTED),
    ),
    settings: keepGood<SettingEntry>('settings', faultOfSetting),
  };
  return { profile, problems };
}
