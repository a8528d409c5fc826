/** Reads profiles from files, and explains what is wrong with one. */
import { MUST_BE_JSON, parseJsonFile } from '../../support/json-file.js';
import { isObject, type Fields } from '../../support/predicates.js';
import { DataError } from '../../support/refusal.js';
import { MAX_PROFILE_SIZE, PROFILE_FORMAT, PROFILE_VERSION } from '../profile/format.js';
import { isRecord, problem } from './profile-entries.js';
import type { ProfileProblem, ProfileRefusal } from './types.js';

/** The place of a problem that no one part of the file has. */
export const WHOLE_FILE = 'the whole file';

/** The error has the code that a recording would get for the same cause. */
export function refusal(...problems: ProfileProblem[]): ProfileRefusal {
  const { code, message } = problems[0]!;
  const shared = code === 'foreign' ? 'wrong-format' : code === 'bad-entry' ? 'corrupt' : code;
  return { ok: false, error: new DataError(shared, message), problems };
}

const refuse = (...cause: Parameters<typeof problem>) => refusal(problem(...cause));

/** Deeper than any entry needs, and shallow enough to be written out again. */
const MAX_DEPTH = 16;

const isTooDeep = (value: unknown, depth = 0): boolean =>
  isObject(value) &&
  (depth > MAX_DEPTH || Object.values(value).some((item) => isTooDeep(item, depth + 1)));

/** The players in a file, unchecked, or why it cannot be read. */
export function openProfileFile(
  file: string | ArrayBuffer | Uint8Array,
): { readonly ok: true; readonly players: readonly Fields[] } | ProfileRefusal {
  const size = typeof file === 'string' ? file.length : file.byteLength;
  if (size > MAX_PROFILE_SIZE)
    return refuse(
      'too-large',
      WHOLE_FILE,
      'It is over 1 MB, which no profile is. Choose a file that the controls screen exported.',
    );
  let data: unknown;
  try {
    data = parseJsonFile(file);
  } catch {
    return refuse('corrupt', WHOLE_FILE, `It cannot be read. ${MUST_BE_JSON}`);
  }
  if (!isRecord(data) || data.format !== PROFILE_FORMAT) {
    return refuse(
      'foreign',
      'format',
      'It is not a controls profile. Choose a file that the controls screen exported.',
    );
  }
  const { version, players } = data;
  if (typeof version === 'number' && version > PROFILE_VERSION) {
    return refuse(
      'newer-version',
      'version',
      `It was saved by a newer version of the game, in format ${version}. Update the game to use it.`,
    );
  }
  if (version !== PROFILE_VERSION)
    return refuse('corrupt', 'version', 'It is damaged: it has no valid version. Export it again.');
  if (!Array.isArray(players) || !players.length || !players.every(isRecord) || isTooDeep(players))
    return refuse(
      'corrupt',
      'players',
      'It is damaged: it has no valid list of players. Export it again.',
    );
  return { ok: true, players };
}
