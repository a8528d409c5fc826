/** Decides what an imported file does to a player's profile. */
import { isText, type Fields } from '../../support/predicates.js';
import type { ActionMap } from '../maps/types.js';
import type { BindingEntry, Profile, SettingKey } from '../profile/format.js';
import { SETTINGS } from '../profile/settings.js';
import { LEFT_OUT, checkProfile, findAction, problem } from './profile-entries.js';
import { openProfileFile, refusal } from './profile-file.js';
import type { RemapSubject } from './targets.js';
import type { ImportResult, ProfileProblem, ProfileRefusal } from './types.js';

const PARTS = ['bindings', 'settings'] as const;
/** A refusal lists no more of the bad entries than a player will read. */
const MOST_CAUSES = 10;

const FOREIGN =
  'It has no controls for these actions, so it may be from another game. Choose a file that this game exported.';

export interface ProfileImport extends Extract<ImportResult, { ok: true }> {
  /** The parts that the file has, without their bad entries. */
  readonly parts: Partial<Profile>;
}

function faultOfParts(player: Fields, place: string): ProfileProblem | undefined {
  const damage = (part: string, cause: string) =>
    problem('corrupt', `${place}.${part}`, `It is damaged: ${cause}. Export it again.`);
  const stranger = Object.keys(player).find((key) => !PARTS.some((part) => part === key));
  for (const part of PARTS) {
    if (part in player) {
      if (!Array.isArray(player[part])) return damage(part, `"${part}" must be a list`);
    } else if (stranger !== undefined) {
      return damage(part, `it has "${stranger.slice(0, 40)}" but no "${part}"`);
    }
  }
  return PARTS.some((part) => part in player) ? undefined : damage('bindings', 'it is empty');
}

export function readImport(
  file: string | ArrayBuffer | Uint8Array,
  subject: RemapSubject,
  allowForeign: boolean,
): ProfileImport | ProfileRefusal {
  const opened = openProfileFile(file);
  if (!opened.ok) return opened;
  const { players } = opened;
  const { player = 0 } = subject;
  const index = player < players.length ? player : 0;
  const fault = faultOfParts(players[index]!, `players[${index}]`);
  if (fault) return refusal(fault);

  const given = players[index] as Partial<Profile>;
  const { profile, problems } = checkProfile(given, index, subject);
  const [first] = problems;
  // It would erase the player's bindings, and put nothing in their place.
  if (first && !profile.bindings.length && (given.bindings?.length || !profile.settings.length)) {
    const cause = `None of its ${given.bindings?.length ? 'bindings' : 'settings'} can be used.`;
    // Entries that name no map are all wrong in the same way.
    const namesMaps = given.bindings?.some((entry) => isText(entry?.map));
    const reworded = problems.slice(0, namesMaps ? MOST_CAUSES : 1).map((each, i) => ({
      ...each,
      message: each.message.replace(LEFT_OUT, i ? '' : cause).trim(),
    }));
    return refusal(...reworded);
  }
  const parts = Object.fromEntries(
    PARTS.flatMap((part) => (given[part] ? [[part, profile[part]]] : [])),
  );
  const imported: ProfileImport = { ok: true, problems, parts };
  return allowForeign || actionsNamedIn(imported, subject.maps) !== 'others'
    ? imported
    : refusal(problem('foreign', `players[${index}]`, FOREIGN));
}

type Entry = Partial<BindingEntry & SettingKey>;

/**
 * Whether an entry is a choice that a screen for these maps makes: a binding or setting of one of
 * their actions, or a setting of the player's. A calibration, a touch layout and a game's own
 * setting are not, and neither is one that a later release adds.
 */
export function isChoiceFor(maps: readonly ActionMap[], { map, name }: Entry): boolean {
  const isControlSetting = Object.entries(SETTINGS).some(
    ([own, { per }]) => own === name && per !== 'model',
  );
  return (name === undefined || isControlSetting) && (map === undefined || hasMap(maps, map));
}

export const hasMap = (maps: readonly ActionMap[], id: string | undefined): boolean =>
  maps.some((map) => map.id === id);

/** Slots depend on each other, so an action's bindings for one kind of device go together. */
const topicOf = ({ map, action, device, name }: Entry) =>
  JSON.stringify([map, action, device, name]);

function merge<Each extends Entry>(
  own: readonly Each[],
  given: readonly Each[] | undefined,
  maps: readonly ActionMap[],
): readonly Each[] {
  if (!given) return own;
  const isOfOtherMap = ({ map }: Entry) => map !== undefined && !hasMap(maps, map);
  const givenTopics = new Set(given.map(topicOf));
  const kept = own.filter(
    (entry) =>
      isOfOtherMap(entry) || !(isChoiceFor(maps, entry) || givenTopics.has(topicOf(entry))),
  );
  const keptTopics = new Set(kept.map(topicOf));
  return [...given.filter((entry) => !keptTopics.has(topicOf(entry))), ...kept];
}

/**
 * The file replaces the choices for `maps`. Other maps keep their entries, and gain those that they
 * lack. Anything else stays unless the file has its like.
 */
export function withImport(
  own: Profile,
  { parts }: ProfileImport,
  maps: readonly ActionMap[],
): Profile {
  return {
    bindings: merge(own.bindings, parts.bindings, maps),
    settings: merge(own.settings, parts.settings, maps),
  };
}

/** Which actions the file has entries for. Two games may well give their maps the same id. */
export function actionsNamedIn(
  { parts: { bindings = [], settings = [] } }: ProfileImport,
  maps: readonly ActionMap[],
): 'these' | 'others' | 'none' {
  const entries = [...bindings, ...settings].filter(({ map }) => map !== undefined);
  if (entries.some((entry) => findAction(maps, entry))) return 'these';
  return entries.length ? 'others' : 'none';
}
