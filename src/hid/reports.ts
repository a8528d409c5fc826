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

/** The bits in which a report's checksum differs from the right one. */
const crcError = (id: number, data: DataView, length: number) =>
  crc32(INPUT_HEADER, id, data, length - CRC_LENGTH) ^ data.getInt32(length - CRC_LENGTH, true);

/** Damage is random, so this many reports that fail alike come from a pad that always will. */
const ALIKE_FAILURES = 3;
/** About a tenth of a second. */
const HOPELESS_FAILURES = 25;

/** Finds the state in one pad's reports, and leaves out those that were damaged on the way. */
export class ReportChecker {
  private hasPassed = false;
  private failures = 0;
  private alikeFailures = 0;
  private lastChecksum = 0;
  private lastError = 0;

  constructor(private readonly model: Model) {}

  /** The pad sends extended reports, and none can be trusted. */
  get isHopeless(): boolean {
    return this.failures >= HOPELESS_FAILURES;
  }

  /** Where the state starts: at 0 on USB, later on Bluetooth, and -1 if the report is no sound, full one. */
  stateStart(id: number, data: DataView): number {
    const { byteLength } = data;
    // Only the exact length tells USB from a basic Bluetooth report that Windows has padded.
    if (id === PLAIN_ID) return byteLength === USB_LENGTH ? 0 : -1;
    const start = byteLength < BLUETOOTH_LENGTH ? -1 : this.model.bluetoothStart(id, data);
    return start >= 0 && this.accept(id, data) ? start : -1;
  }

  private accept(id: number, data: DataView): boolean {
    const error = crcError(id, data, BLUETOOTH_LENGTH);
    if (!error || !crcError(id, data, data.byteLength)) return (this.hasPassed = true);
    if (this.hasPassed) return false;
    // A pad that never fills its checksum in repeats it. One that starts it wrongly repeats the error.
    const checksum = data.getInt32(BLUETOOTH_LENGTH - CRC_LENGTH, true);
    const isAlike = checksum === this.lastChecksum || error === this.lastError;
    this.alikeFailures = isAlike ? this.alikeFailures + 1 : 1;
    this.lastChecksum = checksum;
    this.lastError = error;
    this.failures++;
    return this.alikeFailures >= ALIKE_FAILURES;
  }
}

/** What a pad sends on Bluetooth until a program switches it: only buttons and sticks. */
export const isBasicReport = (id: number, { byteLength }: DataView): boolean =>
  id === PLAIN_ID && (byteLength === BASIC_LENGTH || byteLength >= BLUETOOTH_LENGTH);

/** Both models have their face buttons here in a basic report. */
export const BASIC_BUTTONS_AT = 4;

/** What an output report sets. Each part counts only with its flags. */
export interface Effects {
  readonly lightFlags: number;
  /** 0xRRGGBB. */
  readonly color: number;
  readonly motorFlags: number;
  /** The weak motor's level in the high byte, and the strong one's in the low. */
  readonly motors: number;
}

export function writeLightReport(
  { id, length, header, flagsAt, colorAt, motorFlagsAt, motorsAt }: LightReport,
  sequence: number,
  { lightFlags, color, motorFlags, motors }: Effects,
): Uint8Array {
  const bytes = new Uint8Array(length);
  bytes.set(header(sequence));
  bytes[flagsAt] = lightFlags;
  bytes[motorFlagsAt]! |= motorFlags;
  bytes.set([color >> 16, color >> 8, color], colorAt);
  bytes.set([motors >> 8, motors], motorsAt);
  if (length === BLUETOOTH_LENGTH) {
    const data = new DataView(bytes.buffer);
    data.setInt32(length - CRC_LENGTH, crc32(OUTPUT_HEADER, id, data, length - CRC_LENGTH), true);
  }
  return bytes;
}
