/** What recordings and crash reports share: a JSON file with a format name and a version. */
import { textOfFile } from '../file-text.js';
import { isCount, isObject, isText, type Fields } from '../predicates.js';
import { DataError } from './refusal.js';

/** The most bytes or characters in a file. */
const MAX_FILE_SIZE = 256 * 2 ** 20;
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

/** The file's JSON value. `noun` names it in messages. */
export function readJson(source: unknown, noun: string): unknown {
  const content = isText(source) ? source : toBytes(source);
  if (content === undefined) return source;
  checkFileSize(content.length, noun);
  const text = textOfFile(content).trim();
  try {
    return JSON.parse(text);
  } catch {
    if (!text) throw new DataError('truncated', `This ${noun} is empty.`);
    if (!text.slice(0, 200).includes(PREFIX))
      throw new DataError('wrong-format', `This is not a ${noun} from react-game-input.`);
    if (text[0] === '{' && text.split('{').length > text.split('}').length)
      throw new DataError('truncated', `This ${noun} is cut short. Get the whole file again.`);
    throw new DataError('corrupt', `This ${noun} is not valid JSON. Use the file as it was saved.`);
  }
}

/** Refuses what is not version 1 of this format. */
export function checkHeader(value: unknown, noun: string): Fields {
  const format = isObject(value) ? value.format : undefined;
  if (format !== PREFIX + noun.replace(' ', '-')) {
    const other = isText(format) && format.startsWith(PREFIX) && format.slice(PREFIX.length, 60);
    const found = other ? `: its format is "${other}"` : '';
    throw new DataError('wrong-format', `This is not a ${noun} from react-game-input${found}.`);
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
