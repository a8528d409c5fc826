/** Reads profiles from files, and explains what is wrong with one. */
import { parseBinding } from '../actions/bindings.js';
import type { ActionMap } from '../actions/types.js';
import { isUnexplained } from '../errors/binding-error.js';
import { textOfFile } from '../file-text.js';
import { isCount, isObject, type Fields } from '../predicates.js';
import {
  MAX_PROFILE_SIZE,
  PROFILE_FORMAT,
  PROFILE_VERSION,
  type BindingEntry,
  type Profile,
  type SettingEntry,
} from '../profile/format.js';
import { SETTING_CHECKS, type SettingValues } from '../profile/settings.js';
import { namesOf, readBinding } from '../profile/slots.js';
import type { ProfileProblem } from './types.js';

const isRecord = (value: unknown): value is Fields => isObject(value) && !Array.isArray(value);

function problem(code: ProfileProblem['code'], place: string, cause: string): ProfileProblem {
  return { code, place, message: `${cause.slice(0, 200)} (${place})` };
}

function placeOfSyntaxError(text: string, message: string): string {
  const given = /line \d+ column \d+/.exec(message)?.[0];
  if (given) return given;
  // Where the engine names no position, the longest start that only lacks an end tells it.
  let position = Number(/position (\d+)/.exec(message)?.[1] ?? NaN);
  if (Number.isNaN(position)) {
    let [low, high] = [0, text.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (isStartOfJson(text.slice(0, middle))) low = middle;
      else high = middle - 1;
    }
    position = low;
  }
  const lines = text.slice(0, position).split('\n');
  return `line ${lines.length} column ${lines.at(-1)!.length + 1}`;
}

function isStartOfJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    return /end of|EOF|unterminated|position/i.test((error as Error).message);
  }
}

function faultOfBinding(entry: Fields, maps: readonly ActionMap[]): string | undefined {
  if (['map', 'action', 'device'].some((field) => typeof entry[field] !== 'string'))
    return 'It needs a map, an action and a device.';
  if (!isCount(entry.slot)) return 'Its slot must be a whole number from 0.';
  // An entry for a map or action that is not loaded is kept for the day that it is.
  const map = maps.find(({ id }) => id === entry.map);
  const action =
    map &&
    Object.keys(map.actions).find((name) =>
      namesOf({ map, action: name, player: 0 }).includes(entry.action as string),
    );
  if (
    !action ||
    readBinding({ map, action, player: 0 }, entry.device as string, entry.binding) !== undefined
  )
    return undefined;
  const { kind } = map.actions[action]!;
  try {
    parseBinding(kind, entry.binding, {}, true);
    return `Its binding is not one of the device "${entry.device as string}".`;
  } catch (error) {
    const { message } = error as Error;
    return isUnexplained(message)
      ? `Its binding is not one that this ${kind} action can use.`
      : message;
  }
}

function faultOfSetting({ name, value }: Fields): string | undefined {
  if (typeof name !== 'string') return 'It needs a name.';
  // A setting that a later release adds is kept.
  const isBad =
    Object.hasOwn(SETTING_CHECKS, name) && !SETTING_CHECKS[name as keyof SettingValues](value);
  return isBad ? `The value of "${name}" is of the wrong type or out of range.` : undefined;
}

/** A profile without its bad entries, and what was wrong with each. */
export function checkProfile(player: unknown, index: number, maps: readonly ActionMap[]) {
  const problems: ProfileProblem[] = [];
  const keepGood = <Entry>(field: string, faultOf: (entry: Fields) => string | undefined) => {
    const place = `players[${index}].${field}`;
    const list = (player as Fields | null | undefined)?.[field] ?? [];
    if (!Array.isArray(list))
      problems.push(problem('bad-entry', place, 'A part was left out. It must be a list.'));
    return (Array.isArray(list) ? list : []).filter((entry: unknown, at) => {
      const fault = isRecord(entry) ? faultOf(entry) : 'It must be an object.';
      if (fault)
        problems.push(problem('bad-entry', `${place}[${at}]`, `An entry was left out. ${fault}`));
      return !fault;
    }) as Entry[];
  };
  const profile: Profile = {
    bindings: keepGood<BindingEntry>('bindings', (entry) => faultOfBinding(entry, maps)),
    settings: keepGood<SettingEntry>('settings', faultOfSetting),
  };
  return { profile, problems };
}

/** Deeper than any entry needs, and shallow enough to be written out again. */
const MAX_DEPTH = 16;

const isTooDeep = (value: unknown, depth = 0): boolean =>
  isObject(value) &&
  (depth > MAX_DEPTH || Object.values(value).some((item) => isTooDeep(item, depth + 1)));

/** The players in a file, unchecked, or why it cannot be read. */
export function openProfileFile(
  file: string | ArrayBuffer | Uint8Array,
): unknown[] | ProfileProblem {
  const size = typeof file === 'string' ? file.length : file.byteLength;
  if (size > MAX_PROFILE_SIZE)
    return problem(
      'too-large',
      'the whole file',
      'It is over 1 MB, which no profile is. Choose a file that the controls screen exported.',
    );
  const text = textOfFile(typeof file === 'string' ? file : new Uint8Array(file));
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    return problem(
      'corrupt',
      placeOfSyntaxError(text, (error as Error).message),
      'It is damaged: the text is not valid JSON. Export it again.',
    );
  }
  if (!isRecord(data) || data.format !== PROFILE_FORMAT) {
    return problem(
      'foreign',
      'format',
      'It is not a controls profile. Choose a file that the controls screen exported.',
    );
  }
  const { version, players } = data;
  if (typeof version === 'number' && version > PROFILE_VERSION) {
    return problem(
      'newer-version',
      'version',
      `It was saved by a newer version of the game, in format ${version}. Update the game to use it.`,
    );
  }
  if (version !== PROFILE_VERSION)
    return problem(
      'corrupt',
      'version',
      'It is damaged: it has no valid version. Export it again.',
    );
  if (!Array.isArray(players) || !players.length || !players.every(isRecord) || isTooDeep(players))
    return problem(
      'corrupt',
      'players',
      'It is damaged: it has no valid list of players. Export it again.',
    );
  return players as unknown[];
}
