/** Reads profiles from files, and explains what is wrong with one. */
import { textOfFile } from '../../support/file-text.js';
import { lastOf } from '../../support/lists.js';
import { isObject } from '../../support/predicates.js';
import { MAX_PROFILE_SIZE, PROFILE_FORMAT, PROFILE_VERSION } from '../profile/format.js';
import { isRecord, problem } from './profile-entries.js';
import type { ProfileProblem } from './types.js';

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
  return `line ${lines.length} column ${lastOf(lines)!.length + 1}`;
}

function isStartOfJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    return /end of|EOF|unterminated|position/i.test((error as Error).message);
  }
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
