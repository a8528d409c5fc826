import type { LightReport, Model } from './models.js';

const PLAIN_ID = 0x01;
const USB_LENGTH = 63;
const BASIC_LENGTH = 9;
const BLUETOOTH_LENGTH = 77;
const CRC_LENGTH = 4;
/** The checksum also covers Bluetooth's own header, which differs by direction. */
const INPUT_HEADER = 0xa1;
const OUTPUT_HEADER = 0xa2;

function addToCrc(crc: number, byte: number): number {
  let next = crc ^ byte;
  for (let bit = 0; bit < 8; bit++) next = (next >>> 1) ^ (next & 1 ? 0xedb88320 : 0);
  return next;
}

function crc32(header: number, id: number, data: DataView, length: number): number {
  let crc = addToCrc(addToCrc(-1, header), id);
  for (let i = 0; i < length; i++) crc = addToCrc(crc, data.getUint8(i));
  return ~crc;
}

const endsInCrc = (id: number, data: DataView, length: number) =>
  crc32(INPUT_HEADER, id, data, length - CRC_LENGTH) === data.getInt32(length - CRC_LENGTH, true);

/** Where the state starts: at 0 on USB, later on Bluetooth, and -1 if the report is no sound, full one. */
export function stateStart(model: Model, id: number, data: DataView): number {
  const { byteLength } = data;
  // Only the exact length tells USB from a basic Bluetooth report that Windows has padded.
  if (id === PLAIN_ID) return byteLength === USB_LENGTH ? 0 : -1;
  if (byteLength < BLUETOOTH_LENGTH) return -1;
  const isSound = endsInCrc(id, data, BLUETOOTH_LENGTH) || endsInCrc(id, data, byteLength);
  return isSound ? model.bluetoothStart(id, data) : -1;
}

/** What a pad sends on Bluetooth until a program switches it: only buttons and sticks. */
export const isBasicReport = (id: number, { byteLength }: DataView): boolean =>
  id === PLAIN_ID && (byteLength === BASIC_LENGTH || byteLength >= BLUETOOTH_LENGTH);

/** Both models have their face buttons here in a basic report. */
export const BASIC_BUTTONS_AT = 4;

/** `color` is 0xRRGGBB. */
export function writeLightReport(
  { id, length, header, flagsAt, colorAt }: LightReport,
  sequence: number,
  flags: number,
  color: number,
): Uint8Array {
  const bytes = new Uint8Array(length);
  bytes.set(header(sequence));
  bytes[flagsAt] = flags;
  bytes.set([color >> 16, color >> 8, color], colorAt);
  if (length === BLUETOOTH_LENGTH) {
    const data = new DataView(bytes.buffer);
    data.setInt32(length - CRC_LENGTH, crc32(OUTPUT_HEADER, id, data, length - CRC_LENGTH), true);
  }
  return bytes;
}
