/** What recordings and crash reports share: a JSON file with a format name and a version. */
import { MUST_BE_JSON, parseJsonFile } from '../../support/json-file.js';
import { isCount, isObject, isText, type Fields } from '../../support/predicates.js';
import { DataError } from '../../support/refusal.js';
import { outlineOf } from './outline.js';

/** The most bytes or characters in a file. */
const MAX_FILE_SIZE = 256 * 2 ** 20;
/** Parsed JSON can take 20 times its text's memory, so a larger file must first look like ours. */
const MAX_UNSEEN_SIZE = 2 ** 20;
const PREFIX = 'react-game-input/';

/** A file's text or bytes, or the object that its JSON holds. */
export type FileSource = string | ArrayBuffer | ArrayBufferView | object;

function toBytes(source: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(source))
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  // Unlike `instanceof`, this also knows a buffer from another realm, such as a frame's.
  const isBuffer = Object.prototype.toString.call(source) === '[object ArrayBuffer]';
  return isBuffer ? new Uint8Array(source as ArrayBuffer) : undefined;
}

export function checkFileSize(size: number, noun: string): void {
  if (size > MAX_FILE_SIZE)
    throw new DataError('too-large', `This ${noun} is over the limit of 256 MiB.`);
}

type Noun = 'recording' | 'crash report';

/** The noun of the format that a file is read as. A crash report also serves as a recording. */
export const formatFor = (value: unknown, noun: Noun): Noun =>
  isObject(value) && value.format === `${PREFIX}crash-report` ? 'crash report' : noun;

function notJson(head: string, isCutShort: boolean, noun: Noun): DataError {
  if (!head) return new DataError('truncated', `This ${noun} is empty.`);
  if (!head.includes(PREFIX))
    return new DataError(
      'wrong-format',
      `This is not a ${noun} from react-game-input. ${MUST_BE_JSON}`,
    );
  return isCutShort
    ? new DataError('truncated', `This ${noun} is cut short. Get the whole file again.`)
    : new DataError('corrupt', `This ${noun} is not valid JSON. ${MUST_BE_JSON}`);
}

function checkOutline(content: string | Uint8Array, noun: Noun): void {
  const { head, fields, isBloated } = outlineOf(content, [
    'format',
    'version',
    'checksum',
    'recording',
  ]);
  if (!head || !fields) throw notJson(head, true, noun);
  const format = formatFor(fields, noun);
  const needed = format === 'recording' ? 'checksum' : 'recording';
  checkFields(format, { [needed]: needed in checkHeader(fields, format) });
  if (isBloated) {
    const problem = `This ${format} is damaged: it has far more values than a ${format} holds.`;
    throw new DataError('corrupt', problem);
  }
}

/** The file's JSON value. `noun` names it in messages. */
export function readJson(source: unknown, noun: Noun): unknown {
  const content = isText(source) ? source : toBytes(source);
  if (content === undefined) return source;
  checkFileSize(content.length, noun);
  if (content.length > MAX_UNSEEN_SIZE) checkOutline(content, noun);
  try {
    return parseJsonFile(content);
  } catch {
    const { head, fields } = outlineOf(content);
    throw notJson(head, !fields, noun);
  }
}

/** Refuses what is not version 1 of this format. */
export function checkHeader(value: unknown, noun: string): Fields {
  const format = isObject(value) ? value.format : undefined;
  if (format !== PREFIX + noun.replace(' ', '-')) {
    const other = isText(format) && format.startsWith(PREFIX) && format.slice(PREFIX.length, 60);
    const found = other ? `: its format is "${other}"` : '';
    throw new DataError(
      'wrong-format',
      `This is not a ${noun} from react-game-input${found}. ${MUST_BE_JSON}`,
    );
  }
  const { version } = value as Fields;
  if (isCount(version) && version > 1) {
    const problem = `This ${noun} has version ${version}, and only version 1 can be read. Update react-game-input.`;
    throw new DataError('newer-version', problem);
  }
  checkFields(noun, { version: version === 1 });
  return value as Fields;
}

/** Refuses the file by the name of the first field that is not valid. */
export function checkFields(noun: string, validity: Readonly<Record<string, boolean>>): void {
  for (const [name, isValid] of Object.entries(validity))
    if (!isValid)
      throw new DataError('corrupt', `This ${noun} is damaged: "${name}" is missing or invalid.`);
}
