/** Decides what an imported file does to a player's profile. */
import { isText, type Fields } from '../../support/predicates.js';
import type { Profile } from '../profile/format.js';
import { SETTINGS, isSameSetting } from '../profile/settings.js';
import { LEFT_OUT, checkProfile, problem } from './profile-entries.js';
import { openProfileFile } from './profile-file.js';
import type { RemapSubject } from './targets.js';
import type { ImportResult, ProfileProblem } from './types.js';

const PARTS = ['bindings', 'settings'] as const;
/** A refusal lists no more of the bad entries than a player will read. */
const MOST_CAUSES = 10;

export interface ProfileImport extends ImportResult {
  /** The parts that the file has, without their bad entries. */
  readonly parts: Partial<Profile>;
}

const refusal = (...problems: ProfileProblem[]): ProfileImport => ({
  ok: false,
  problems,
  parts: {},
});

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
): ProfileImport {
  const players = openProfileFile(file);
  if (!Array.isArray(players)) return refusal(players);
  const { player = 0 } = subject;
  const index = player < players.length ? player : 0;
  const fault = faultOfParts(players[index] as Fields, `players[${index}]`);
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
  return { ok: true, problems, parts };
}

/** What is kept for a model of pad belongs to the player's hardware, so only its like replaces it. */
export function withImport(own: Profile, { parts }: ProfileImport): Profile {
  const { bindings = own.bindings, settings = own.settings } = parts;
  const kept = own.settings.filter(
    (entry) => isOfPadModel(entry) && !settings.some((other) => isSameSetting(entry, other)),
  );
  return { bindings, settings: [...settings, ...kept] };
}

export const isOfPadModel = ({ name }: { readonly name?: string | undefined }): boolean =>
  Object.entries(SETTINGS).some(([own, { per }]) => own === name && per === 'model');

/** The ids of the maps that the file has entries for. */
export function mapsIn({ parts: { bindings = [], settings = [] } }: ProfileImport): Set<string> {
  return new Set([...bindings, ...settings].flatMap(({ map }) => map ?? []));
}
